import type { Lie } from '../../../engine/dice';
import type { RuleId } from '../rules/house-way';

export const INCIDENTS = [
  'three-left',
  'five-left',
  'bad-throw',
  'bet-outside-limits',
  'late-bet',
  'foul',
  'copy',
] as const;
export type Incident = (typeof INCIDENTS)[number];

export const EVENTFULNESS = ['quiet', 'usual'] as const;

/** What a round is asked to hold. Whatever it leaves out, the seed decides. */
export interface Scenario {
  readonly shuffle: 'hand' | 'machine';
  /** The deal only ends once the hands are delivered and the cup, or the machine's four cards, is away. */
  readonly extent: 'full' | 'deal';
  /** How often incidents turn up unasked. A quiet table has only those in `incidents`. */
  readonly events: (typeof EVENTFULNESS)[number];
  /** Incidents that must happen, where the round has room for them. */
  readonly incidents?: readonly Incident[];
  /** How many seats are taken, from 1 to 6. */
  readonly players?: number;
  /** The house-way rule that decides the dealer's hand. */
  readonly dealerRule?: RuleId;
  /** How the first throw lands when it is a bad one. */
  readonly badLie?: Exclude<Lie, 'flat'>;
}
