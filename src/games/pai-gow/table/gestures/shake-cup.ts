import { boxAt, distance, shift, type Point } from '../../../../felt/geometry';
import { carry, intentSprites, type Intent } from '../../../../felt/gestures/carry';
import { Shakes } from '../../../../felt/gestures/shake';
import { travel } from '../../../../felt/gestures/stroke';
import type { Gesture } from '../../../../felt/interactive';
import { moveItem, type TableView } from '../view';
import { lightOn, toBanker, toPlayer } from './drop-targets';

const ON_SAUCER = 62;
const ON_CUP = 66;
const LID_OFF = 34;
/** A lid that is dragged this far is not being lifted: the trainee is carrying the cup by its lid. */
const CARRIED_BY_LID = 190;

/**
 * Each out-and-back shakes the cup. Letting go puts it away over the saucer, hands it over at a player
 * while one banks, and sets it down anywhere else.
 */
export function cupGesture(view: TableView, from: Point): Gesture {
  const { saucer } = view.layout;
  const shakes = new Shakes(from);
  let finger = from;
  let sent = 0;
  let stopped = false;
  // People often shake the cup right above its saucer. Letting go there does not mean putting it away.
  const goingHome = (): boolean => distance(finger, saucer) < ON_SAUCER && (sent === 0 || view.state.delivered > 0);
  const handing = (): Intent | undefined =>
    view.state.bank && view.state.delivered === 0
      ? toPlayer(view, finger, (place) => ({ type: 'hand-cup', place }))
      : undefined;
  return {
    move(to) {
      finger = to;
      // Small movements while aiming at a seat are not shakes.
      if (handing()) return;
      shakes.move(to);
      for (; sent < shakes.count && !stopped; sent++) stopped = view.send({ type: 'shake' }).cup.at !== 'hand';
    },
    release() {
      if (stopped) return;
      (handing() ?? moveItem(view, { type: goingHome() ? 'put-away' : 'set-down' })).run();
    },
    feedback() {
      if (stopped) return {};
      const groups = view.state.cup.covered ? ['cup', 'lid'] : ['cup'];
      const carried = { groups, by: shift(finger, -from.x, -from.y) };
      const intent = handing();
      if (intent) return { carried, sprites: intentSprites(intent, finger) };
      return { carried, sprites: goingHome() ? [lightOn(boxAt(saucer, 104, 76))] : [] };
    },
  };
}

/** Drags the lid off the cup, or back on. Shaking the lid of a covered cup shakes the cup. */
export function lidGesture(view: TableView, from: Point, cup: Point): Gesture {
  if (!view.state.cup.covered) {
    return carry('lid', from, ({ to }) =>
      distance(to, cup) < ON_CUP
        ? { ...moveItem(view, { type: 'cover' }), light: lightOn(boxAt(cup, 100, 100)) }
        : undefined,
    );
  }
  const shakes = new Shakes(from);
  const path: Point[] = [];
  let shaking = false;
  let gesture = carry('lid', from, (stroke) => {
    const { bank, cup } = view.state;
    const far = bank && cup.throw !== 'shown' && travel(stroke) >= CARRIED_BY_LID;
    const handed = far ? toBanker(view, stroke.to, { type: 'hand-cup', place: bank.place }) : undefined;
    return handed ?? (travel(stroke) >= LID_OFF ? moveItem(view, { type: 'lift-lid' }) : undefined);
  });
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
