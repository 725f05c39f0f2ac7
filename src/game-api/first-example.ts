import type { RoundState } from '../engine/game';
import type { Settings } from './settings';

/** What the first round that a learner watches should be like. */
export interface FirstExample<State extends RoundState> {
  /** These replace the learner's own choices, for this round only. */
  readonly settings: Settings;
  /** Whether a perfect round that ended like this is a good one to see first. */
  suits(end: State): boolean;
}
