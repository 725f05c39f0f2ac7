import * as v from 'valibot';
import { EVENTFULNESS } from '../../../engine/chance';
import type { Action } from '../../../engine/game';
import { integerSchema } from '../../../engine/integer-schema';
import { NAMES, PRIZES, RULE_SETS } from '../rules/throws';
import { TOURNAMENT_SEATS, type House } from './house';
import { CALLS, type BoBingMove } from './moves';
import { EXTENTS, INCIDENTS, type Scenario } from './scenario';

export const houseSchema: v.GenericSchema<unknown, House> = v.strictObject({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(60)),
  rules: v.picklist(RULE_SETS),
  skipAfterOut: v.boolean(),
  minutes: v.nullable(integerSchema(1, 240)),
});

export const scenarioSchema: v.GenericSchema<unknown, Scenario> = v.object({
  extent: v.picklist(EXTENTS),
  events: v.picklist(EVENTFULNESS),
  incidents: v.optional(v.pipe(v.array(v.picklist(INCIDENTS)), v.maxLength(INCIDENTS.length))),
  players: v.optional(integerSchema(2, TOURNAMENT_SEATS)),
  firstThrow: v.optional(v.picklist(NAMES)),
});

const at = v.pipe(v.number(), v.finite(), v.minValue(0));
const player = integerSchema(0, TOURNAMENT_SEATS - 1);

export const actionSchema: v.GenericSchema<unknown, Action<BoBingMove>> = v.variant('type', [
  v.object({ type: v.picklist(['wait', 'end']), at }),
  v.object({ type: v.picklist(['pass', 'crown', 'forfeit', 'gift', 'register']), player, at }),
  v.object({ type: v.literal('call'), call: v.picklist(CALLS), at }),
  v.object({ type: v.literal('award'), prize: v.picklist(PRIZES), player, at }),
]);
