export const exam = {
  exam: {
    kind: { round: 'Whole round', winners: 'Finding the winners', payouts: 'Payouts' },
    task: {
      round: 'Deal the whole round, and settle it.',
      winners: 'Point out every spot that these dice win.',
      payouts: 'Pay the winning bet.',
    },
    incident: {
      'unpaid-winner': 'Winner left unpaid',
      'over-limit': 'Bet over the limit',
      'late-bet': 'Late bet',
      'bad-throw': 'Die stacked or on edge',
      'void-request': 'Request after a void throw',
      triple: 'Triple',
    },
    blueprint: { audition: 'Audition', recertification: 'Recertification' },
  },
};
