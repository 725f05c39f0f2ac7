import { addWords, type WordFile } from '../../../../i18n';

/** The house editor, the comparison and the card. */
export const house = {
  house: {
    table: 'The table',
    layout: 'The layout',
    pays: 'Odds and limits',
    paysAbout:
      'Write odds as a dealer says them, such as 8 to 1 or 3 to 2. Each edge is worked out from all 216 throws as you type. A starting point replaces every line.',
    startFrom: { macau: 'Start from the Macau pays', online: 'Start from the online pays' },
    triplePays: 'A triple pays {{odds}} to {{per}}',
    ways: 'Wins on {{ways}} of 216 throws',
    edge_some: 'House edge {{edge}}',
    edge_none: 'House edge {{edge}}: the house gains nothing on this bet',
    field: {
      layout: {
        label: 'Layout',
        standard: 'Standard, 50 spots',
        macau: 'Macau, 106 spots',
        own: 'Your own, {{spots}} spots',
        note: 'Start from the nearest layout. Then tick the bets that your table has.',
      },
      bets: 'Bets on the layout',
      shaker: { label: 'Shaker', handle: 'Handle', electric: 'Electric' },
      sign: { label: 'Betting opens', called: 'On the dealer’s call', automatic: 'When the sign lights' },
      voidRule: { label: 'After a void round', 2006: '2006 rule', 2004: '2004 rule' },
      odds: 'Odds',
      singleOnce: 'On one die',
      singleTwice: 'On two dice',
      singleThrice: 'On three dice',
      limit: 'Limit, $',
    },
    fault: {
      bets: 'Tick at least {{least}} kinds of bet.',
      odds: 'Write odds such as 8 to 1 or 3 to 2. The first number is from 1 to 1,000, and the second from 1 to 20.',
      limit: 'Whole dollars, from {{least}} to 1,000,000.',
    },
    compare: {
      steps: { title: 'The procedure', same: 'Both houses deal the same way.' },
      bets: { title: 'The bets', same: 'Both houses have the same bets, odds and limits.' },
      terms: '{{odds}}, limit {{limit, money}}, edge {{edge}}',
      notOffered: 'Not on the layout',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/house': WordFile<'sicBo', typeof house>;
  }
}
addWords('games/sic-bo/house', 'sicBo', house);
