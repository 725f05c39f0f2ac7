export const exam = {
  exam: {
    kind: { round: '完整一局', winners: '找出中奖位', payouts: '赔付' },
    task: { round: '完成整局并结算。', winners: '指出这组骰子的所有中奖位。', payouts: '赔付中奖的注。' },
    incident: {
      'unpaid-winner': '漏赔',
      'over-limit': '超出限红的注',
      'late-bet': '迟下的注',
      'bad-throw': '叠骰或斜骰',
      'void-request': '作废后的要求',
      triple: '围骰',
    },
    blueprint: { audition: '上岗考核', recertification: '复审' },
  },
};
