import fc from 'fast-check';
import {
  BANKING,
  CUTS,
  DEFAULT_HOUSE,
  DIRECTIONS,
  SHUFFLE_MOVES,
  type House,
} from '../../../../src/games/pai-gow/procedure/house';
import { CALLS } from '../../../../src/games/pai-gow/procedure/phase';
import type { PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import { BANKS, EVENTFULNESS, INCIDENTS, type Scenario } from '../../../../src/games/pai-gow/procedure/scenario';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import type { Exception } from '../../../../src/games/pai-gow/rules/way-choices';
import { VARIANTS } from '../../../../src/games/pai-gow/rules/variants';
import { dealingMoves, withDealingOptions } from './dealing-arbitraries';
import { withSideBets } from './side-bet-houses';

const one = fc.constantFrom;
const seven = fc.integer({ min: 0, max: 6 });

/** Each covers many hands, so that rounds meet it, and none can foul. */
const EXCEPTIONS: readonly Exception[] = [
  { name: 'All split', shape: 'two-pair', ranks: {}, made: 'either', joker: 'without', low: 'lower-pair' },
  {
    name: 'Pair stays',
    shape: 'pair',
    ranks: { pair: { from: 2, to: 9 } },
    made: 'either',
    joker: 'either',
    low: 'next-singles',
  },
  { name: 'Best High', shape: 'no-pair', ranks: {}, made: 'with', joker: 'either', low: 'made-best-high' },
  { name: 'Break three', shape: 'trips', ranks: {}, made: 'without', joker: 'either', low: 'one-and-single' },
];

const ways = fc
  .tuple(one(...Object.values(WAYS)), fc.shuffledSubarray([...EXCEPTIONS]))
  .map(([way, exceptions]) => ('rules' in way ? way : { ...way, exceptions }));

export const usualHouses: fc.Arbitrary<House> = fc.record({
  name: one('any'),
  shuffle: fc.array(one(...SHUFFLE_MOVES), { minLength: 1, maxLength: 6 }),
  cut: one(...CUTS),
  passes: one('by-turns', 'left-to-right'),
  head: one('right', 'left'),
  count: one(...DIRECTIONS),
  delivery: one(...DIRECTIONS),
  shakes: one({ min: 3, max: null }, { min: 3, max: 5 }, { min: 1, max: 1 }),
  settling: one('in-turn', 'losers-first'),
  way: ways,
  wheel: one('second', 'lowest'),
  limits: one(DEFAULT_HOUSE.limits, { min: 100, max: 2000 }, { min: 10000, max: 500000 }),
  commission: fc.record({ percent: one(0, 4, 5), step: one(25, 100), rounding: one('up', 'nearest', 'down') }),
  variant: one('standard', ...VARIANTS),
  fortune: one(DEFAULT_HOUSE.fortune, DEFAULT_HOUSE.fortune, null),
  dragonHand: fc.boolean(),
  banking: one('co-bank', ...BANKING),
});

export const plainHouses = fc.oneof(usualHouses, withDealingOptions(usualHouses));

export const houses = withSideBets(plainHouses);

export const scenarios: fc.Arbitrary<Scenario> = fc.record({
  shuffle: one('hand', 'machine'),
  extent: one('full', 'full', 'deal'),
  events: one(...EVENTFULNESS),
  incidents: fc.subarray([...INCIDENTS], { maxLength: 8 }),
  bank: one(...BANKS),
  sideBets: fc.boolean(),
  players: fc.integer({ min: 1, max: 6 }),
});

export const moves = fc.oneof(
  dealingMoves,
  fc.record({
    type: one('allow-bank', 'refuse-bank', 'hand-cup', 'stop', 'ask-wait', 'help', 'count', 'envy', 'pool'),
    place: seven,
  }),
  fc.record({ type: one('offer-cut', 'move-bank', 'clear-pool') }),
  fc.record({ type: one('house-bet'), sum: one(500, 2500) }),
  fc.record({ type: one('offer'), from: seven, place: seven }),
  fc.record({ type: one('take', 'pool', 'tie'), place: seven, bet: one('fortune', 'envy') }),
  fc.record({ type: one('pay'), place: seven, bet: one('fortune', 'envy'), sum: one(500, 1000, 2000) }),
  fc.record({ type: one('wait', 'cut', 'spread', 'discard', 'load', 'press', 'gather') }),
  fc.record({ type: one('shake', 'set-down', 'lift-lid', 'cover', 'put-away') }),
  fc.record({ type: one('shuffle'), move: one(...SHUFFLE_MOVES) }),
  fc.record({ type: one('deal', 'push', 'turn', 'square'), slot: seven }),
  fc.record({ type: one('call'), call: one(...CALLS) }),
  fc.record({ type: one('call-number'), number: fc.integer({ min: 1, max: 18 }) }),
  fc.record({ type: one('deliver'), slot: seven, place: seven }),
  fc.record({ type: one('deliver-packet', 'refuse', 'collect', 'open', 'take', 'tie'), place: seven }),
  fc.record({ type: one('set'), low: fc.array(fc.integer({ min: 0, max: 52 }), { minLength: 2, maxLength: 2 }) }),
  fc.record({ type: one('pay', 'commission'), place: seven, sum: one(0, 25, 125, 475, 500, 1000, 2375, 2500) }),
) as fc.Arbitrary<PaiGowMove>;

/** Bursts of any moves at all, with some right ones between them so that every part of the round is reached. */
export const meddling = fc.array(
  fc.record({ right: fc.integer({ min: 0, max: 20 }), any: fc.array(moves, { maxLength: 6 }) }),
  { minLength: 4, maxLength: 30, size: 'max' },
);
