import type { Speech } from '../engine/game';
import type { Cents } from '../engine/money';

/** Something that is said at the table. All but `speech` is in the reader's language. */
export interface TablePhrase {
  readonly id: string;
  readonly speech: Speech;
  /** The name of the part of the round. */
  readonly moment: string;
  /** When it is said. */
  readonly when: string;
  /** What the dealer does on hearing it. */
  readonly response?: string;
}

/** What is said at one house's table, in the order of a round. */
export interface Phrasebook {
  readonly phrases: readonly TablePhrase[];
  /** The responses that a drill may offer as wrong answers. Each is plainly wrong for any phrase but its own. */
  readonly responses: readonly string[];
  /** The numbers that are called, and sums that may be bet and paid. A game with no money has no sums. */
  readonly figures: {
    readonly number: readonly number[];
    readonly bet: readonly Cents[];
    readonly pay: readonly Cents[];
  };
}
