import { addWords, type WordFile } from '../../../../i18n';

/** What the lessons ask. A question’s first answer is its right one. */
export const ideas = {
  idea: {
    game: 'In Sic Bo, the dealer shakes three dice, and players bet on how they will land. Each bet goes on its own spot on the table.',
  },
  question: {
    size: {
      ask: 'How do you announce these dice?',
      why_triple: 'All three dice are alike, so this is neither Small nor Big.',
      why: 'The total is {{total}}, and the dice are not all alike.',
    },
    parity: { ask: 'Which bet wins on these dice?', why: 'Odd dice: {{odd}}. Even dice: {{even}}.' },
    fraction: {
      ask: 'A bet of {{bet, money}} wins at {{odds}} to {{per}}. How much do you pay?',
      right: '{{win, money}}',
      wrong: '{{withBet, money}}',
      other: '{{undivided, money}}',
      why: '{{bet, money}} divided by {{per}}, times {{odds}}, is {{win, money}}.',
    },
    lid: {
      ask: 'One winner has not been paid yet. What do you do first?',
      right: 'Pay that winner',
      wrong: 'Put the lid on',
      why: 'The dice must stay in view until every bet on them is paid.',
    },
    late: {
      ask: 'A player bets just after the bell. What do you do?',
      right: 'Refuse the bet',
      wrong: 'Let it stay',
      why: 'The bell closes the betting.',
    },
    odds: {
      ask: 'A bet of $10 wins at 8 to 1. How much do you pay?',
      right: '$80',
      wrong: '$70',
      other: '$90',
      why: '10 times 8 is 80, and the bet stays where it is.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/ideas': WordFile<'sicBo', typeof ideas>;
  }
}
addWords('games/sic-bo/ideas', 'sicBo', ideas);
