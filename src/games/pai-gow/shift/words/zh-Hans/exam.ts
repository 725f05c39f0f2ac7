export const shiftExam = {
  exam: {
    kind: {
      episode: '当班片段',
      shift: '短班',
    },
    task: {
      episode: '观察台面和玩家，做该做的事。',
      shift: '从开台到收台，负责这张台。',
    },
    competence: {
      'open-close': '开台与收台',
      'chip-transfers': '补码与退码',
      cash: '现金与换码',
      tips: '小费',
      'shift-change': '接班与换班',
      'problem-gambling': '需要留意的玩家',
    },
    criterion: {
      'shift-opening': '开台',
      'shift-deck': '验牌',
      'shift-closing': '收台',
      'shift-fill': '补码',
      'shift-credit': '退码',
      'shift-buy-in': '买码',
      'shift-cheque-change': '换码',
      'shift-colour-up': '换大码',
      'shift-foreign': '其他赌场的筹码',
      'shift-cash-out': '要求兑现的玩家',
      'shift-tip': '小费',
      'shift-dealer-bet': '荷官注',
      'shift-relief': '接班',
      'shift-box-change': '更换钱箱',
      'shift-young': '看似未到年龄的玩家',
      'shift-drunk': '醉酒的玩家',
      'shift-distressed': '问题赌博的迹象',
    },
  },
};
