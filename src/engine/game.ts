import type { HouseVersion } from './house';
import type { Mark } from './mark';
import type { Phrase } from './phrase';

/** One thing that a dealer does. Every game has the move `{ type: 'wait' }`, which only lets time pass. */
export interface Move {
  readonly type: string;
}

/** A move, and when it was made: milliseconds of table time since the round began. */
export type Action<M extends Move = Move> = M & { readonly at: number };

/** Words spoken at the table. A number is the place of the player who speaks. */
export interface Speech extends Phrase {
  readonly by: 'dealer' | 'floor' | number;
}

/** A slip that the last action made. A retry of a stopped step shows here again, though it earns no new mark. */
export interface Slip {
  readonly mark: Mark;
  readonly then: 'stands' | 'stopped' | 'void';
  /** How many times in a row the floor has stopped this step. From the second time, it shows the answer. */
  readonly misses: number;
}

/** What every game's state holds. States are plain JSON, and `step` never changes the one that it is given. */
export interface RoundState {
  readonly marks: readonly Mark[];
  readonly complete: boolean;
  /** How many actions have been taken. */
  readonly actions: number;
  /** Table time of the last action. */
  readonly clock: number;
  /** When something next happens by itself, such as a player finishing a bet. Send a `wait` then. */
  readonly wakeAt: number | null;
  /** The slips that the last action made, and what was said in answer to it. */
  readonly slips: readonly Slip[];
  readonly said: readonly Speech[];
}

/**
 * What a coach would say now, and the step of the procedure that it is about. It speaks of the first move that is due.
 * The fact `preface` names a sentence to say first, under `<game>.advice.preface`.
 */
export interface Advice<Id extends string = string> extends Phrase {
  /** The id of the duty. Code must use this and never `key`, so that rewording changes nothing. */
  readonly id: Id;
  readonly step: string;
}

export interface Game<
  House = unknown,
  Scenario = unknown,
  State extends RoundState = RoundState,
  M extends Move = Move,
> {
  readonly id: string;
  /** Goes up by one whenever the same actions could earn other marks than before. */
  readonly rulesVersion: number;
  /** See `HouseRules.versionOf`. A round's file takes at least the version of its house. */
  versionOf(this: void, house: House): HouseVersion;
  start(house: House, scenario: Scenario, seed: string): State;
  step(state: State, action: Action<M>): State;
  /** The moves that would be right now, the usual one first. Empty only when the round is complete. */
  due(state: State): M[];
  advise(state: State): Advice;
}
