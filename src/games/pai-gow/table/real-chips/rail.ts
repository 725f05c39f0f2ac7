import { chipSetOf } from '../../../../engine/chips';
import { coloursArt } from '../../../../felt/chips/art/stack';
import { boxAt, centre } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { railStack } from '../../procedure/chips';
import { railChipsAt } from '../layout/chairs';
import { inView } from '../layout/positions';
import type { TableView } from '../view';
import { described } from './stacks';

const RADIUS = 22;

/** The real chips that a player shows in asking to bank, and what a dealer sees of them. */
export function shownOnRail(view: TableView, place: number): { sprite: Sprite; seen: string } {
  const { state, layout } = view;
  const stack = railStack(state, place);
  const art = coloursArt(stack, chipSetOf(state.house), RADIUS, RADIUS * 5);
  const at = centre(inView(layout, boxAt(railChipsAt(layout, place), art.width, art.height)));
  return { sprite: { id: `chips-${place}`, art, depth: DEPTH.people + 5, ...at }, seen: described(view, stack) };
}
