export const glossary = {
  duitang: { term: '对堂', meaning: '二等奖，1 至 6 各一颗。共 2 份。', forms: '对堂' },
  empty: { term: '空轮', meaning: '比赛中，骰子跳出碗外，或轮到了却不掷。', forms: '空轮' },
  erju: { term: '二举', meaning: '五等奖，两颗四点。共 16 份。', forms: '二举' },
  flowers: { term: '状元插金花', meaning: '四颗四点加两颗一点：最大的状元。', forms: '状元插金花, 插金花' },
  lap: { term: '一圈', meaning: '从首位玩家起，每人各轮一次。', forms: '一圈' },
  sanhong: { term: '三红', meaning: '三等奖，三颗四点。共 4 份。', forms: '三红' },
  sijin: { term: '四进', meaning: '四等奖，四点以外的四颗同点。共 8 份。', forms: '四进' },
  throwOff: { term: '加掷', meaning: '每人掷一次三颗骰子，决定比赛中尚无归属的奖。', forms: '加掷' },
  yixiu: { term: '一秀', meaning: '末等奖，一颗四点。共 32 份。', forms: '一秀' },
  zhuangyuan: { term: '状元', meaning: '唯一的头奖。本局结束前只是暂持。', forms: '状元' },
};
