import * as v from 'valibot';
import { EVENTFULNESS, incidentRoller, type IncidentSettings } from '../../../engine/incidents';
import { LINES, type Line } from '../rules/pay-table';
import { KINDS, type SpotKind } from '../rules/spots';

export const INCIDENTS = ['unpaid-winner', 'over-limit', 'late-bet', 'bad-throw', 'void-request', 'triple'] as const;

export type Incident = (typeof INCIDENTS)[number];

/**
 * `deal` ends once the result is keyed in. `point` is no round: dice are shown, and the winners are pointed out unlit.
 */
export const EXTENTS = ['full', 'deal', 'point'] as const;

export interface Scenario extends IncidentSettings<Incident> {
  readonly extent: (typeof EXTENTS)[number];
  /** The first winner to be paid is a bet of this kind, where the layout has one. */
  readonly winner?: SpotKind;
  /** Narrows `winner` to one line of the pay table, such as one total. */
  readonly line?: Line;
  /** Left out, every bet carries a label with its sum. */
  readonly chips?: 'real';
}

export interface RoundOrigin {
  readonly seed: string;
  readonly scenario: Scenario;
}

export const rollIncident = incidentRoller<Incident>({
  'unpaid-winner': 0.15,
  'over-limit': 0.2,
  'late-bet': 0.2,
  'bad-throw': 0.2,
  'void-request': 0.8,
  triple: 0.15,
});

export const scenarioSchema: v.GenericSchema<unknown, Scenario> = v.object({
  extent: v.picklist(EXTENTS),
  events: v.picklist(EVENTFULNESS),
  incidents: v.optional(v.pipe(v.array(v.picklist(INCIDENTS)), v.maxLength(INCIDENTS.length))),
  winner: v.optional(v.picklist(KINDS)),
  line: v.optional(v.picklist(LINES)),
  chips: v.optional(v.literal('real')),
});
