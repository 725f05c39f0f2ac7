import * as v from 'valibot';
import type { Action } from '../../../engine/game';
import { integerSchema } from '../../../engine/integer-schema';
import { JOKER } from '../rules/cards';
import { FORTUNE_HANDS, type Fortune } from '../rules/fortune';
import { RULE_IDS } from '../rules/house-way';
import { WHEELS } from '../rules/ranking';
import { ROUNDINGS } from '../rules/settling';
import { VARIANTS } from '../rules/variants';
import { nameSchema, waySchema } from '../rules/way-schema';
import { BANKING, CUTS, DIRECTIONS, SHUFFLE_MOVES, type House } from './house';
import { CALLS, SIDE_BETS, type PaiGowMove } from './moves';
import { BANKS, EVENTFULNESS, INCIDENTS, type Scenario } from './scenario';

const MOST_CENTS = 1_000_000_000;
export const LONGEST_SHUFFLE = 12;

/** A sum that chips can make. */
const chipSum = v.pipe(integerSchema(25, MOST_CENTS), v.multipleOf(25));

const payLine = v.strictObject({
  odds: integerSchema(0, 100_000),
  envy: v.pipe(integerSchema(0, MOST_CENTS), v.multipleOf(25)),
});
const fortuneSchema: v.GenericSchema<unknown, Fortune> = v.strictObject({
  pays: v.strictObject(v.entriesFromList(FORTUNE_HANDS, payLine)),
  envyFrom: chipSum,
});

const houseFields = v.strictObject({
  name: nameSchema,
  shuffle: v.pipe(v.array(v.picklist(SHUFFLE_MOVES)), v.minLength(1), v.maxLength(LONGEST_SHUFFLE)),
  cut: v.picklist(CUTS),
  passes: v.picklist(['by-turns', 'left-to-right']),
  head: v.picklist(['right', 'left']),
  count: v.picklist(DIRECTIONS),
  delivery: v.picklist(DIRECTIONS),
  shakes: v.pipe(
    v.strictObject({ min: integerSchema(1, 10), max: v.nullable(integerSchema(1, 20)) }),
    v.forward(
      v.check(({ min, max }) => max === null || min <= max, 'belowMin'),
      ['max'],
    ),
  ),
  settling: v.picklist(['in-turn', 'losers-first']),
  way: waySchema,
  wheel: v.picklist(WHEELS),
  limits: v.pipe(
    v.strictObject({ min: chipSum, max: chipSum }),
    v.forward(
      v.check(({ min, max }) => min <= max, 'belowMin'),
      ['max'],
    ),
  ),
  commission: v.strictObject({ percent: integerSchema(0, 20), step: chipSum, rounding: v.picklist(ROUNDINGS) }),
  variant: v.picklist(VARIANTS),
  fortune: v.nullable(fortuneSchema),
  dragonHand: v.boolean(),
  banking: v.picklist(BANKING),
});

export const houseSchema: v.GenericSchema<unknown, House> = v.pipe(
  houseFields,
  // A coarser step could round the commission on the smallest bet up to more than the win.
  v.forward(
    v.check(({ commission, limits }) => commission.step <= limits.min, 'stepOverMin'),
    ['commission', 'step'],
  ),
);

export const scenarioSchema: v.GenericSchema<unknown, Scenario> = v.object({
  shuffle: v.picklist(['hand', 'machine']),
  extent: v.picklist(['full', 'deal']),
  events: v.picklist(EVENTFULNESS),
  incidents: v.optional(v.pipe(v.array(v.picklist(INCIDENTS)), v.maxLength(INCIDENTS.length))),
  players: v.optional(integerSchema(1, 6)),
  dealerRule: v.optional(v.picklist(RULE_IDS)),
  dealerHand: v.optional(
    v.pipe(
      v.array(integerSchema(0, JOKER)),
      v.length(7),
      v.check((cards) => new Set(cards).size === 7),
    ),
  ),
  bank: v.optional(v.picklist(BANKS)),
  sideBets: v.optional(v.boolean()),
  fortuneHand: v.optional(v.picklist(FORTUNE_HANDS)),
  badLie: v.optional(v.picklist(['stacked', 'cocked'])),
});

const at = v.pipe(v.number(), v.finite(), v.minValue(0));
const slot = integerSchema(0, 6);
const place = integerSchema(0, 6);
const sum = integerSchema(0, Number.MAX_SAFE_INTEGER);
const bet = v.optional(v.picklist(SIDE_BETS));

export const actionSchema: v.GenericSchema<unknown, Action<PaiGowMove>> = v.variant('type', [
  v.object({ type: v.literal('deal'), slot, at }),
  v.object({ type: v.picklist(['wait', 'cut', 'spread', 'discard', 'load', 'press', 'gather']), at }),
  v.object({ type: v.picklist(['shake', 'set-down', 'lift-lid', 'cover', 'put-away']), at }),
  v.object({ type: v.literal('shuffle'), move: v.picklist(SHUFFLE_MOVES), at }),
  v.object({ type: v.picklist(['push', 'turn', 'square']), slot, at }),
  v.object({ type: v.literal('call'), call: v.picklist(CALLS), at }),
  v.object({ type: v.literal('call-number'), number: integerSchema(1, 18), at }),
  v.object({ type: v.literal('deliver'), slot, place, at }),
  v.object({ type: v.picklist(['deliver-packet', 'refuse', 'collect', 'open', 'count', 'envy']), place, at }),
  v.object({ type: v.picklist(['take', 'pool', 'tie']), place, bet, at }),
  v.object({ type: v.literal('set'), low: v.pipe(v.array(integerSchema(0, JOKER)), v.length(2)), at }),
  v.object({ type: v.literal('pay'), place, sum, bet, at }),
  v.object({ type: v.literal('commission'), place, sum, at }),
  v.object({ type: v.picklist(['allow-bank', 'refuse-bank', 'hand-cup', 'stop', 'ask-wait', 'help']), place, at }),
  v.object({ type: v.picklist(['offer-cut', 'move-bank', 'clear-pool']), at }),
  v.object({ type: v.literal('house-bet'), sum, at }),
  v.object({ type: v.literal('offer'), from: place, place, at }),
]);
