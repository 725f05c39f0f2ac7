import { RESULT } from './terms';

/** The Rules sheet, and the game's other words for the shared screens. */
export const screens = {
  speaker: { dealer: 'You', floor: 'Floor', player: 'Player {{number}}' },
  nudge: { reason: 'You can bring a round to its result. Now take and pay as well.', label: 'Deal a full round' },
  detail: {
    faces: 'The dice',
    saidFaces: 'Announced',
    keyed: 'Keyed in',
    missed: 'Winners missed: {{names, list}}.',
    extra: 'Losers picked: {{names, list}}.',
  },
  procedure: {
    tab: 'Procedure',
    scoring:
      'A round starts at 100. A minor slip costs {{minor}}, a major one {{major}} and a critical one {{critical}}.',
  },
  gestures: {
    tab: 'Gestures',
    lid: { name: 'The lid', how: 'Drag it onto the dome, or off it. Tap a clasp to fasten or undo it.' },
    shake: { name: 'Shake', how: 'Tap the handle, or the electric shaker’s button, once for each press.' },
    spot: {
      name: 'Odds and limits',
      how: 'They are printed on each spot, or beside its row. Tap a spot to have it named.',
    },
    refuse: {
      name: 'Refuse a bet',
      how: 'Drag it off the far edge, to the players. A player’s request has its own Allow and Refuse.',
    },
    bell: { name: 'Bell and calls', how: 'Tap the bell. The spoken calls are on the bar.' },
    result: {
      name: 'The result',
      how: 'Tap Announce, or the dice, and choose the dice, the total and the call. Then tap Key dice and enter the dice.',
    },
    take: { name: 'Take', how: 'Drag the bet to the rack.' },
    pay: {
      name: 'Pay',
      how: 'Tap chips in the rack, then drag the pile to the bet. Or drag each chip to the bet, then tap Pay. ×10 multiplies the pile.',
    },
    finish: { name: 'End the round', how: 'Tap Lights out.' },
    point: { name: 'Point out winners', how: 'Tap spots on and off, then tap Confirm.' },
    keyboard: {
      name: 'Without dragging',
      how: 'Tap the lid or a bet for a menu of its moves. On a keyboard, the arrows move between things and Enter handles one.',
    },
  },
  bets: {
    tab: 'Bets',
    about:
      'Odds are “to 1”: a winner keeps the bet as well. Ways are out of 216 throws. The edge is the share of each bet that the house keeps in the long run.',
    about_fraction:
      'Odds are “to 1” unless they say otherwise, and a winner keeps the bet as well. Ways are out of 216 throws. The edge is the share of each bet that the house keeps in the long run.',
    aboutTotals: 'A bet on one total wins on a triple too.',
    bet: 'Bet',
    odds: 'Odds',
    ways: 'Ways',
    limit: 'Limit',
    edge: 'Edge',
    percent: '{{percent}}%',
  },
};

/** The lines of a pay table. */
export const line = {
  'small-big': { name: 'Small, Big', wins: 'A total of 4 to 10, or of 11 to 17. Never on a triple.' },
  'odd-even': { name: 'Odd, Even', wins: 'The total is odd, or even. Never on a triple.' },
  single: { name: 'Single number', wins: 'It shows on one, two or three dice, each at its own odds.' },
  double: { name: 'Double', wins: 'It shows on two dice or three.' },
  two: { name: 'Two numbers', wins: 'Both show. It is paid once.' },
  triple: { name: 'Triple', wins: 'All three dice show that number.' },
  'any-triple': { name: 'Any triple', wins: 'All three dice are alike.' },
  'pair-single': { name: 'Pair and single', wins: 'Exactly those dice, such as 2-2-5.' },
  three: { name: 'Three numbers', wins: 'Exactly those dice, such as 1-2-6.' },
  four: { name: 'Three of four', wins: 'Three different numbers, all among the four.' },
  'all-odd-even': { name: 'All odd, All even', wins: 'All three dice are odd, or all are even. A triple wins too.' },
  'two-odd-even': {
    name: 'Two odd, Two even',
    wins: 'Two dice are odd and one is even, or two are even and one is odd.',
  },
  totals: { name: 'Totals', wins: 'The dice add up to that total, on a triple too.' },
  total: { name: 'Total {{total}}', wins: 'The dice add up to {{total}}, on a triple too.' },
};

export const cost = {
  sum_over: 'It would have cost the house {{sum, money}}.',
  sum_short: 'It would have cost the player {{sum, money}}.',
  atStake: '{{sum, money}} would have played that should not.',
};

/** The player's side. */
export const player = {
  how: 'Pick a chip, and tap a spot to bet it. A long press or a right click takes one off.',
  spin: 'Spin',
  're-bet': 'Re-Bet',
  clear: 'Clear',
  remove: 'Take chips off',
  removing: 'Taking chips off',
  refill: 'Top up to {{sum, money}}',
  off: '{{label}}, not available',
  chip: '{{chip, money}} chip',
  chip_picked: '{{chip, money}} chip, picked',
  staked_down: '{{spot}}. Your bet: {{sum, money}}',
  staked_won: '{{spot}}. Your {{sum, money}} won {{win, money}}',
  balance: 'Balance {{sum, money}}',
  onLayout: 'On the layout {{sum, money}}',
  refused: { limit: 'That would be over the limit.', balance: 'Your balance does not cover that.' },
  rounded: 'A pay was rounded down to the smallest chip.',
  outcome_up: `${RESULT}. You are {{sum, money}} up on this spin.`,
  outcome_even: `${RESULT}. You come out even on this spin.`,
  outcome_down: `${RESULT}. You are {{sum, money}} down on this spin.`,
};
