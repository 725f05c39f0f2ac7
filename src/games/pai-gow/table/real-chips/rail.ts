import { boxAt, centre } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { railStack } from '../../procedure/chips';
import { railChipsAt } from '../layout/chairs';
import { inView } from '../layout/positions';
import type { TableView } from '../view';
import { chipsArtOf, described } from './stacks';

const RADIUS = 22;

/** The real chips that a player shows in asking to bank, and what a dealer sees of them. */
export function shownOnRail(view: TableView, place: number): { sprite: Sprite; seen: string } {
  const { state, layout } = view;
  const stack = railStack(state, place);
  const art = chipsArtOf(view, stack, RADIUS);
  const at = centre(inView(layout, boxAt(railChipsAt(layout, place), art.width, art.height)));
  return { sprite: { id: `chips-${place}`, art, depth: DEPTH.people + 5, ...at }, seen: described(view, stack) };
}
