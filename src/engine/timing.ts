/** One step of a round whose time is tracked. */
export interface TimedStep {
  readonly id: string;
  /** The key of its name. */
  readonly name: string;
  readonly skills: readonly string[];
  /** The target time for doing it once, in milliseconds. */
  readonly aim: number;
}

/** How long a game's work should take. Every figure is this project's own estimate. */
export interface Timing<House = unknown> {
  /** In the order of a round. */
  steps(house: House): TimedStep[];
  /** What a learner needs for a full Practice round and its scorecard. */
  readonly roundMinutes: number;
  /** The time limit of the built-in audition. */
  readonly mockMinutes: number;
}
