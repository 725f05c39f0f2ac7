import { boxAt, distance, shift, type Point } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { Shakes } from '../../../../felt/gestures/shake';
import { travel } from '../../../../felt/gestures/stroke';
import type { Gesture } from '../../../../felt/thing';
import { offer, type TableView } from '../view';
import { lightOn } from './targets';

const ON_SAUCER = 62;
const ON_CUP = 66;
const LID_OFF = 34;

/** Each out-and-back shakes the cup. Letting go puts it away over the saucer, and sets it down anywhere else. */
export function cupGesture(view: TableView, from: Point): Gesture {
  const { saucer } = view.layout;
  const shakes = new Shakes(from);
  let finger = from;
  let sent = 0;
  let stopped = false;
  // A throw is often shaken just where the cup was picked up, which does not mean putting it back.
  const goingHome = (): boolean => distance(finger, saucer) < ON_SAUCER && (sent === 0 || view.state.delivered > 0);
  return {
    move(to) {
      finger = to;
      shakes.move(to);
      for (; sent < shakes.count && !stopped; sent++) stopped = view.send({ type: 'shake' }).cup.at !== 'hand';
    },
    release() {
      if (!stopped) view.send({ type: goingHome() ? 'put-away' : 'set-down' });
    },
    feedback() {
      if (stopped) return {};
      const groups = view.state.cup.covered ? ['cup', 'lid'] : ['cup'];
      const carried = { groups, by: shift(finger, -from.x, -from.y) };
      return { carried, sprites: goingHome() ? [lightOn(boxAt(saucer, 104, 76))] : [] };
    },
  };
}

/** Drags the lid off the cup, or back on. Whoever shakes the cup by its lid means to shake the cup. */
export function lidGesture(view: TableView, from: Point, cup: Point): Gesture {
  if (!view.state.cup.covered) {
    return carry('lid', from, ({ to }) =>
      distance(to, cup) < ON_CUP
        ? { ...offer(view, { type: 'cover' }), light: lightOn(boxAt(cup, 100, 100)) }
        : undefined,
    );
  }
  const shakes = new Shakes(from);
  const path: Point[] = [];
  let shaking = false;
  let gesture = carry('lid', from, (stroke) =>
    travel(stroke) >= LID_OFF ? offer(view, { type: 'lift-lid' }) : undefined,
  );
  return {
    move(to) {
      shakes.move(to);
      path.push(to);
      if (!shaking && shakes.count >= 2) {
        shaking = true;
        gesture = cupGesture(view, from);
      }
      if (!shaking) return gesture.move(to);
      for (const point of path.splice(0)) gesture.move(point);
    },
    release: () => gesture.release(),
    feedback: () => gesture.feedback(),
  };
}
