import * as v from 'valibot';
import { EVENTFULNESS } from '../../../engine/chance';
import type { Action } from '../../../engine/game';
import { integerSchema } from '../../../engine/integer-schema';
import { LINES } from '../rules/pay-table';
import { KINDS, LAYOUTS, SIZES, SPOT_IDS } from '../rules/spots';
import { SHAKERS, SIGNS, VOID_RULES, type House } from './house';
import { CALLS, type SicBoMove } from './moves';
import { EXTENTS, INCIDENTS, type Scenario } from './scenario';

const odds = integerSchema(1, 1000);
const line = v.strictObject({ odds, limit: v.pipe(integerSchema(100, 100_000_000), v.multipleOf(100)) });

export const houseSchema: v.GenericSchema<unknown, House> = v.strictObject({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(60)),
  layout: v.picklist(LAYOUTS),
  pays: v.strictObject({
    lines: v.strictObject(v.entriesFromList(LINES, line)),
    singleTwice: odds,
    singleThrice: odds,
  }),
  shaker: v.picklist(SHAKERS),
  sign: v.picklist(SIGNS),
  voidRule: v.picklist(VOID_RULES),
});

export const scenarioSchema: v.GenericSchema<unknown, Scenario> = v.object({
  extent: v.picklist(EXTENTS),
  events: v.picklist(EVENTFULNESS),
  incidents: v.optional(v.pipe(v.array(v.picklist(INCIDENTS)), v.maxLength(INCIDENTS.length))),
  winner: v.optional(v.picklist(KINDS)),
  line: v.optional(v.picklist(LINES)),
});

const at = v.pipe(v.number(), v.finite(), v.minValue(0));
const spot = v.picklist(SPOT_IDS);
const faces = v.pipe(v.array(integerSchema(1, 6)), v.length(3));

export const actionSchema: v.GenericSchema<unknown, Action<SicBoMove>> = v.variant('type', [
  v.object({ type: v.picklist(['wait', 'cover', 'lift-lid', 'press', 'bell', 'finish']), at }),
  v.object({ type: v.literal('clasp'), side: integerSchema(0, 1), at }),
  v.object({ type: v.literal('call'), call: v.picklist(CALLS), at }),
  v.object({ type: v.picklist(['refuse', 'allow', 'take']), spot, at }),
  v.object({ type: v.literal('announce'), faces, total: integerSchema(3, 18), size: v.picklist(SIZES), at }),
  v.object({ type: v.literal('key'), faces, at }),
  v.object({ type: v.literal('pay'), spot, sum: integerSchema(0, Number.MAX_SAFE_INTEGER), at }),
  v.object({ type: v.literal('point'), spots: v.pipe(v.array(spot), v.maxLength(SPOT_IDS.length)), at }),
]);
