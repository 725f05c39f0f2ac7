import { addWords, type WordFile } from '../../../../i18n';
import { RESULT } from './terms';

const BET =
  '{{wins}} It pays {{odds}}, up to a bet of {{limit, money}}. It wins on {{ways}} of 216 throws, and the house edge is {{edge}}.';
const START = 'Start the next round.';

/** Sic Bo's part of the learning screens: tasks, the rule book, the throw checker and the map of pays. */
export const learning = {
  // Keyed by the advice at which an exercise begins. Exercises with and without an incident share a line.
  task: {
    cover: START,
    'pay-old': START,
    'wait-for-bets': 'The betting is open. Go on until the lid is off.',
    'read-dice': 'Go on with this throw.',
    request: 'Answer the player.',
    point: 'Point out every winning spot, then confirm.',
    take: 'The result is in. Go on from there.',
    pay: 'Pay the winners.',
  },
  checker: {
    title: 'Check a throw',
    die: 'Die {{number}}',
    result: `${RESULT}. Winning spots: {{count}}.`,
    pays: '{{name}}: {{odds}} to {{per}}',
  },
  details: {
    title: 'Pays, line by line',
    about: 'Your latest pays without a coach, for each line of the pay table.',
    tally: '{{right}} of {{tries}} right',
    untried: 'Not yet met',
  },
  book: {
    round: 'The round',
    bets: 'The bets',
    bet: BET,
    bet_range: `${BET} Macau’s order allows from {{least}} up to {{most}} to 1.`,
    fractions:
      'Divide the bet by the second number of the odds, and multiply by the first. At 3 to 2, a bet of $10 is paid $15.',
    ours: {
      limits: 'Checking the limits is set down as a step of its own.',
      pay: 'Putting the lights out marks the end of the round.',
      'odd-even':
        'Macau’s order names only Big and Small as losing to a triple. The usual descriptions apply the same rule here, and without it these bets would have no edge.',
      fractions:
        'Players bet only sums that chips can pay exactly. On the player’s side, any other pay is rounded down to 25¢.',
      macauLimit: 'The limit is this project’s choice.',
      four: 'The four spots are 1-2-3-4, 2-3-4-5, 2-3-5-6 and 3-4-5-6.',
    },
    sources: {
      order: 'The procedure and the Macau pays follow Macau’s Order 57/2004, as amended by Order 69/2006.',
      tables:
        'Keying in the result and clearing losers first come from a description of Macau tables, not from the order.',
      parity:
        'The bets on odd and even dice, and their odds of 6 to 1 and 3 to 2, are those of a published online table.',
      online: 'The second pay table, and the limits on its 50 spots, are those of a common online table.',
      ours: 'This project’s own are the step of checking limits, the slips and what they cost, and every limit on the Macau table.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/learning': WordFile<'sicBo', typeof learning>;
  }
}
addWords('games/sic-bo/learning', 'sicBo', learning);
