export const exam = {
  exam: {
    kind: { short: '一场的尾声', throws: '报彩', leads: '判定状元' },
    task: { short: '把这一场主持到结束。', throws: '报出这一掷。', leads: '判定状元归谁。' },
    incident: {
      'second-throw': '持有者再次掷出状元',
      challenge: '争夺状元',
      'extra-prize': '获得附加奖',
      'die-out': '跳骰',
      'turn-missed': '缺掷',
      forfeit: '玩家被取消资格',
      'no-zhuangyuan': '无人掷出状元',
      'time-up': '时间到',
    },
    blueprint: { audition: '上岗考核', recertification: '复审' },
  },
};
