export const phrasebook = {
  when: {
    zhuangyuan: '4가 네 개 이상이거나 같은 눈이 다섯 개 이상일 때.',
    duitang: '1부터 6까지 하나씩 나왔을 때.',
    sanhong: '4가 세 개일 때.',
    sijin: '4가 아닌 같은 눈이 네 개일 때.',
    erju: '4가 두 개이고 더 높은 족보가 없을 때.',
    yixiu: '4가 한 개이고 더 높은 족보가 없을 때.',
    nothing: '4도 없고 같은 눈 네 개도 없을 때.',
    void: '주사위가 그릇 밖으로 나갔을 때.',
    missed: '플레이어가 자기 차례에 던지지 않을 때.',
    'throw-off': '게임이 끝났는데 주인이 없는 상이 남았을 때.',
    forfeits: '플레이어를 실격시킬 때.',
    ends: '징을 칠 때.',
    notPlaying: '자기 차례인 플레이어가 던지고 싶지 않을 때.',
  },
  response: {
    missed: '“차례 거름”을 콜합니다.',
    void: '“주사위 아웃”을 콜합니다.',
    nothing: '“꽝”을 콜합니다.',
  },
};
