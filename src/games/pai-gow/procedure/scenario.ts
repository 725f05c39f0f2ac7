import * as v from 'valibot';
import type { Lie } from '../../../engine/dice';
import { EVENTFULNESS, incidentRoller, type IncidentSettings } from '../../../engine/incidents';
import { integerSchema } from '../../../engine/integer-schema';
import { JOKER, type Card } from '../rules/cards';
import { FORTUNE_HANDS, type FortuneHand } from '../rules/fortune';
import { RULE_IDS, type RuleId } from '../rules/house-way';
import { shiftScenarioSchema, type ShiftScenario } from './shift-settings';
import { LISTED_IDS, type ListedId } from './side-bet-settings';

export const INCIDENTS = [
  'three-left',
  'five-left',
  'bad-throw',
  'bet-outside-limits',
  'late-bet',
  'foul',
  'copy',
  'new-bet',
  'die-out',
  'die-touched',
  'card-exposed',
  'jam',
  'machine-count',
  'four-three',
  'fold',
  'help',
  'bank-ineligible',
  'named-head',
  'lid-reach',
  'banker-early',
  'banker-foul',
  'push-hand',
  'fortune-hand',
  'envy',
  'side-win',
  'sensor-fault',
  'side-limits',
] as const;

export type Incident = (typeof INCIDENTS)[number];

/** Who banks. With `any`, a player asks now and then. */
export const BANKS = ['house', 'player', 'co-bank', 'any'] as const;

/** What a round must contain. The seed decides everything else. */
export interface Scenario extends IncidentSettings<Incident> {
  readonly shuffle: 'hand' | 'machine';
  /** With `deal`, the round ends once the hands are delivered and the cup, or the machine's stub, is put away. */
  readonly extent: 'full' | 'deal';
  /** How many seats are taken, from 1 to 6. */
  readonly players?: number;
  /** The house-way rule that decides the dealer's hand. */
  readonly dealerRule?: RuleId;
  /** The dealer's exact cards. */
  readonly dealerHand?: readonly Card[];
  /** The house, unless this says otherwise or an incident needs a banker. The house's own rules come first. */
  readonly bank?: (typeof BANKS)[number];
  /** Whether players make Fortune bets, where the house offers them. */
  readonly sideBets?: boolean;
  /** A hand that a Fortune bettor is to hold. */
  readonly fortuneHand?: FortuneHand;
  /** The one side bet on the table, from the house's list. */
  readonly sideBet?: ListedId;
  /** How the first throw lands when it is a bad one. */
  readonly badLie?: Exclude<Lie, 'flat'>;
  /** Left out, every bet carries a label with its sum. */
  readonly chips?: 'real';
  /** A whole shift, or one episode of it, in place of a round. */
  readonly shift?: ShiftScenario;
}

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
  sideBet: v.optional(v.picklist(LISTED_IDS)),
  badLie: v.optional(v.picklist(['stacked', 'cocked'])),
  chips: v.optional(v.literal('real')),
  shift: v.optional(shiftScenarioSchema),
});

/** The probability of each incident at a usual table: per throw for the dice, otherwise per deal that allows it. */
const USUAL_RATE: Readonly<Record<Incident, number>> = {
  'three-left': 0.05,
  'five-left': 0.05,
  'bad-throw': 0.2,
  'bet-outside-limits': 0.1,
  'late-bet': 0.15,
  foul: 0.15,
  copy: 0.3,
  'new-bet': 0.04,
  'die-out': 0.04,
  'die-touched': 0.04,
  'card-exposed': 0.04,
  jam: 0.05,
  'machine-count': 0.04,
  'four-three': 0.04,
  fold: 0.07,
  help: 0.07,
  'bank-ineligible': 0.3,
  'named-head': 0.3,
  'lid-reach': 0.2,
  'banker-early': 0.2,
  'banker-foul': 0.15,
  'push-hand': 0.2,
  'fortune-hand': 0.6,
  envy: 0.3,
  'side-win': 0.5,
  'sensor-fault': 0.15,
  'side-limits': 0.1,
};

export interface RoundOrigin {
  readonly seed: string;
  readonly scenario: Scenario;
}

export const rollIncident = incidentRoller(USUAL_RATE);

export { EVENTFULNESS };
