import { addWords, type WordFile } from '../../../../i18n';

/** The labels of a slip that is shown on the table. */
export const showing = {
  first: 'First hand here',
  notHere: 'Not here',
  lastHand: 'Last hand',
  nextHand: 'Next hand',
  nextStack: 'This stack is next',
  yourSetting: 'As you set it',
  houseWay: 'The house way',
  toLow: 'To Low',
  toHigh: 'To High',
  wins_player: 'Player wins',
  wins_dealer: 'Dealer wins',
  wins_banker: 'Banker wins',
  copy_dealer: 'Copy: dealer wins',
  copy_banker: 'Copy: banker wins',
  foul: 'Foul: Low beats High',
  fourThree: 'Foul: not five cards and two',
  'pushesAll_face-up': 'The dealer has only ace high',
  'pushesAll_queen-high': 'The dealer has only queen high',
  result_pay: 'The bet wins: pay it',
  result_tie: 'The bet is a push',
  result_take: 'The bet loses: take it',
  result_pool: 'The bet loses: to the pool',
  given: 'Yours: {{sum, money}}',
  missing: 'Missing: {{sum, money}}',
  extra: 'Extra: {{sum, money}}',
  rightPay: 'The right pay is {{sum, money}}',
  rightCommission: 'The right commission is {{sum, money}}',
  four: 'Four cards, spread',
  notFour: 'Not four: call the floor',
  head: 'The Head belongs here',
  tail: 'The Tail belongs here',
  dice_flat: 'All three lie flat',
  dice_stacked: 'One die lies on another',
  dice_cocked: 'One die is not flat',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/showing': WordFile<'paiGow.showing', typeof showing>;
  }
}
addWords('games/pai-gow/showing', 'paiGow.showing', showing);
