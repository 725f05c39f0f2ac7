import { addWords, type WordFile } from '../../../../i18n';

/** Dealers' own words for each article of Sic Bo's rule book, by its id. They are searched, and never shown. */
export const search = {
  cover: 'lid, clasps, clips, close the dome, lock',
  shake: 'roll, shaker, handle, lever, tumble, how many shakes',
  open: 'place your bets, start betting, bets open',
  limits: 'limit, table limit, bet limit, maximum, max, max bet, minimum, min, over the limit, wager, stake',
  bell: 'bell, no more bets, late bet, past post, capping, close betting',
  read: 'cocked, cocked dice, cocked die, no dice, no roll, misroll, misdeal, tilted, crooked, die on edge, stacked dice, on top of each other, void, reroll',
  afterVoid: 'push, tie, refund, return bets, take back a bet, cancelled round',
  result: 'call, announce, keypad, key in, enter the dice, console, lights',
  take: 'collect, sweep, clear, losing bets, losers first, rake in',
  pay: 'payout, payoff, pay order, winning bets, settle',
  'small-big': 'small, big, high low, hi lo, over under, big small, tai sai, dai siu, even money',
  'odd-even': 'odd, even, odd even',
  single: 'one number, single die, chuck-a-luck, straight up',
  double: 'pair, two of a kind, two alike',
  two: 'domino, combination, combo, two dice combination',
  triple: 'trips, three of a kind, specific triple, triplet, leopard',
  'any-triple': 'any trips, any three of a kind, all triples',
  'pair-single': 'double and single, pair plus one',
  three: 'three dice combination, three singles',
  four: 'four numbers, four number combination',
  'all-odd-even': 'all odd, all even, three odd, three even',
  'two-odd-even': 'two odd one even, two even one odd',
  fractions: 'fraction, three to two, one and a half, rounding, breakage',
  total: 'total, sum, points',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/search': WordFile<'sicBo.search', typeof search>;
  }
}
addWords('games/sic-bo/search', 'sicBo.search', search);
