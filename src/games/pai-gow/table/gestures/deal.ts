import { contains, type Point } from '../../../../felt/geometry';
import type { Gesture } from '../../../../felt/interactive';
import type { Layout } from '../layout/layout';
import { deckBox, PITCH, slotAt } from '../layout/positions';
import type { TableView } from '../view';
import { nextCard } from './deal-round';
import { BAND, Sweep } from './deal-sweep';

export function inSlots(layout: Layout, point: Point): Point {
  const first = slotAt(layout, 0);
  return { x: (point.x - first.x) / PITCH, y: (point.y - first.y) / PITCH };
}

/** Whether a point is on the row of stacks, or up to two slots beyond either end. */
export function onRow(layout: Layout, point: Point): boolean {
  const { x, y } = inSlots(layout, point);
  return Math.abs(y) <= BAND && Math.abs(x - 3) <= 5;
}

/** A drag that deals once it sweeps along the row. Until then, it acts as the gesture `otherwise`. */
export function sweepOr(view: TableView, from: Point, otherwise?: Gesture): Gesture {
  const landing = contains(deckBox(view.layout), from) ? undefined : inSlots(view.layout, from).x;
  const sweep = new Sweep(landing, view.state.deck.strokes);
  let finger = from;
  let stopped = false;
  return {
    move(to) {
      finger = to;
      for (const slot of sweep.move(inSlots(view.layout, to))) {
        if (stopped) return;
        // When the floor stops the deal, the rest of the stroke must not repeat the slip.
        stopped = view.send({ type: 'deal', slot }).slips.some((slip) => slip.then !== 'stands');
      }
      if (!sweep.begun) otherwise?.move(to);
    },
    release() {
      if (!sweep.begun) otherwise?.release();
    },
    feedback() {
      if (!sweep.begun) return otherwise?.feedback() ?? {};
      return { sprites: stopped ? [] : [nextCard(view, finger)] };
    },
  };
}
