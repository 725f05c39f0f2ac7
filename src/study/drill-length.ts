import type { Game, RoundState } from '../engine/game';
import { playPerfectly } from '../engine/round';

export const DRILL_ITEMS = 10;
const FEWEST_ITEMS = 3;
/** A skill whose exercise takes many moves gets fewer items, to come to about this many moves. */
const MOVES = 30;

/** How many items a skill's drill has, judged from one of them. */
export function skillDrillLength(game: Game, first: RoundState): number {
  const moves = playPerfectly(game, first).actions.length;
  return Math.max(FEWEST_ITEMS, Math.min(DRILL_ITEMS, Math.round(MOVES / moves)));
}
