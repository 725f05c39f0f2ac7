import * as v from 'valibot';
import { EVENTFULNESS, type IncidentSettings } from '../../../engine/incidents';
import { integerSchema } from '../../../engine/integer-schema';
import { NAMES, type Name } from '../rules/throws';
import { TOURNAMENT_SEATS } from './house';

/** Those that are requested come on the first turns, in this order. The last two shape how a short game ends. */
export const INCIDENTS = [
  'second-throw',
  'challenge',
  'extra-prize',
  'die-out',
  'turn-missed',
  'forfeit',
  'six-alike',
  'no-zhuangyuan',
  'time-up',
] as const;

export type Incident = (typeof INCIDENTS)[number];

/** A short game starts near the end, where the hard rulings are. */
export const EXTENTS = ['full', 'short'] as const;

/** The kinds of zhuangyuan that a custom ranks in another way. */
const RIVALS = ['five-alike', 'six-alike'] as const;

export interface Scenario extends IncidentSettings<Incident> {
  readonly extent: (typeof EXTENTS)[number];
  /** From 2 to 12, in the traditional game. */
  readonly players?: number;
  /** What the first throw is to be called. */
  readonly firstThrow?: Name;
  /** In a short game, the holder has this kind of zhuangyuan, and so has each challenger. */
  readonly rivals?: (typeof RIVALS)[number];
}

export const scenarioSchema: v.GenericSchema<unknown, Scenario> = v.object({
  extent: v.picklist(EXTENTS),
  events: v.picklist(EVENTFULNESS),
  incidents: v.optional(v.pipe(v.array(v.picklist(INCIDENTS)), v.maxLength(INCIDENTS.length))),
  players: v.optional(integerSchema(2, TOURNAMENT_SEATS)),
  firstThrow: v.optional(v.picklist(NAMES)),
  rivals: v.optional(v.picklist(RIVALS)),
});
