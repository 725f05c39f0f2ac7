export const phrasebook = {
  when: {
    zhuangyuan: '掷出四颗或更多四点，或五颗或更多相同。',
    duitang: '一至六点各有一颗。',
    sanhong: '掷出三颗四点。',
    sijin: '掷出四颗相同，但不是四点。',
    erju: '掷出两颗四点，且没有更高的名目。',
    yixiu: '掷出一颗四点，且没有更高的名目。',
    nothing: '没有四点，也没有四颗相同。',
    void: '有骰子跳出碗外。',
    missed: '玩家轮到了却不掷。',
    'throw-off': '比赛已到尾声，仍有奖没有归属。',
    forfeits: '你取消一位玩家的资格时。',
    ends: '你敲锣时。',
    notPlaying: '轮到这位玩家，但其不想掷。',
  },
  response: {
    missed: '报“缺掷”。',
    void: '报“跳骰”。',
    nothing: '报“无奖”。',
  },
};
