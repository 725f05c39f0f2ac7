import type { Lie } from '../../../engine/dice';
import type { Card } from '../rules/cards';
import type { FortuneHand } from '../rules/fortune';
import type { RuleId } from '../rules/house-way';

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
] as const;
export type Incident = (typeof INCIDENTS)[number];

export const EVENTFULNESS = ['quiet', 'usual', 'busy'] as const;

/** Who banks. With `any`, a player asks now and then. */
export const BANKS = ['house', 'player', 'co-bank', 'any'] as const;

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
  /** The dealer's very cards. */
  readonly dealerHand?: readonly Card[];
  /** The house, unless this says otherwise or an incident needs a banker. The house's own rules come first. */
  readonly bank?: (typeof BANKS)[number];
  /** Whether players make Fortune bets, where the house offers them. */
  readonly sideBets?: boolean;
  /** A hand that a Fortune bettor is to hold. */
  readonly fortuneHand?: FortuneHand;
  /** How the first throw lands when it is a bad one. */
  readonly badLie?: Exclude<Lie, 'flat'>;
}
