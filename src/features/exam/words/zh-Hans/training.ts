export const training = {
  title: '荷官培训的七个主题',
  topic: {
    'open-close': '开台与收台',
    'chip-transfers': '补码与退码',
    cash: '收取现金',
    tips: '收取小费',
    'shift-change': '换班',
    bets: '收注与赔付',
    'problem-gambling': '识别问题赌博',
  },
  examined: { fully: '已考：{{names}}', partly: '部分已考：{{names}}', not: '未考：{{names}}' },
  noApproval: '这些主题出自马里兰州法规（COMAR 36.05.03.17）。本考试未获任何监管机构批准。',
};
