import { addWords, type WordFile } from '../../../../i18n';

/** The questions and answers of a worksheet. */
export const classroom = {
  sheet: {
    how: {
      winners: 'Write every spot that wins on these dice.',
      payout: 'Each bet has won. Write its pay, without the bet itself.',
    },
    layout: {
      standard: 'The layout has Small, Big, totals, single numbers, two numbers, doubles, triples and any triple.',
      macau:
        '$t(sicBo.sheet.layout.standard) It also has Odd, Even, pair and single, three numbers, and three of 1-2-3-4, 2-3-4-5, 2-3-5-6 or 3-4-5-6.',
      own: 'The layout has these bets: {{bets, word(in: sicBo.bet)}}.',
    },
    winners: {
      ask: 'Which spots win?',
      sizes: 'By the total',
      numbers: 'By one die',
      groups: 'By two or three dice',
      why_small: '{{sum}} = {{total}}. Small is 4 to 10. Each other spot is in the dice themselves.',
      why_big: '{{sum}} = {{total}}. Big is 11 to 17. Each other spot is in the dice themselves.',
      why_triple: '{{sum}} = {{total}}. This is a triple, so these bets lose: {{beaten, word(in: sicBo.spot)}}.',
      why: '{{sum}} = {{total}}. Each spot is in the dice themselves.',
      none: 'None',
    },
    payout: {
      ask: 'The bet is {{bet, money}} on $t(sicBo.spot.{{kind}}). The layout shows {{odds}} to {{per}}.',
      ask_single:
        'The bet is {{bet, money}} on $t(sicBo.spot.{{kind}}). The layout shows {{odds}} to {{per}} for one die, {{twice}} to {{twicePer}} for two, and {{thrice}} to {{thricePer}} for three.',
      why_fraction: '{{bet, money}} ÷ {{per}} × {{odds}} = {{win, money}}.',
      blank: 'Pay',
      answer: '{{win, money}}',
      shows_one: 'One die shows the number.',
      shows_other: '{{count}} dice show the number.',
      why: '{{bet, money}} × {{odds}} = {{win, money}}.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/classroom': WordFile<'sicBo', typeof classroom>;
  }
}
addWords('games/sic-bo/classroom', 'sicBo', classroom);
