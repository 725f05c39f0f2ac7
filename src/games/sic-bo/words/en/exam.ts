import { addWords, type WordFile } from '../../../../i18n';

export const exam = {
  exam: {
    kind: { round: 'Whole round', winners: 'Finding the winners', payouts: 'Payouts', look: 'Second look' },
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
    competence: {
      shake: 'Covering and shaking',
      betting: 'Opening and stopping the bets',
      result: 'Reading the dice',
      winners: 'Winners and losers',
      money: 'Money',
      incidents: 'Incidents',
    },
    criterion: {
      cover: 'Covering the dice',
      shake: 'The shake',
      open: 'Opening the betting',
      bell: 'Stopping the bets',
      announce: 'Announcing the result',
      key: 'Keying in the dice',
      'bad-throw': 'Voiding a bad throw',
      winners: 'Finding the winning spots',
      take: 'Taking the losers',
      pay: 'Paying the winners',
      'unpaid-winner': 'A winner left unpaid',
      'over-limit': 'A bet over the limit',
      'late-bet': 'A late bet',
      'void-request': 'A request after a void throw',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/exam': WordFile<'sicBo', typeof exam>;
  }
}
addWords('games/sic-bo/exam', 'sicBo', exam);
