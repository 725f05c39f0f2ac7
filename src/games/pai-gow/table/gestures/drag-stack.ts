import { boxAt, QUARTER_TURN, type Point } from '../../../../felt/geometry';
import { carry, type Intent } from '../../../../felt/gestures/carry';
import { heading, reach, travel, wasTakenBack, type Stroke } from '../../../../felt/gestures/stroke';
import type { Gesture } from '../../../../felt/interactive';
import type { Stack } from '../../procedure/state';
import { CARD, PUSH, STACK_LENGTH, stackAt } from '../layout/positions';
import { moveItem, type TableView } from '../view';
import { inSlots, sweepOr } from './deal';
import { lightOn, toPlace } from './drop-targets';

/** A shorter drag is a finger that slipped. One beyond `NUDGE_REACH` is a delivery, even if it is given up. */
const LEAST = 20;
const NUDGE_REACH = 135;
/** A drag that sweeps this much area is a circle, and turns the stack wherever it ends. */
const ROUND = 1300;

/** What a short drag does to a stack: forward pushes, sideways or round turns, and back undoes. */
function readNudge(stroke: Stroke, stack: Pick<Stack, 'pushed' | 'turned'>): 'push' | 'turn' | 'square' | undefined {
  if (reach(stroke) > NUDGE_REACH) return undefined;
  const across = Math.abs(stroke.to.x - stroke.from.x);
  const forward = stroke.from.y - stroke.to.y;
  const twist = stack.turned ? 'square' : 'turn';
  const far = travel(stroke) >= LEAST && !wasTakenBack(stroke);
  if (far && forward > across) return stack.pushed ? undefined : 'push';
  if (far && -forward > across && stack.pushed) return 'square';
  return far || Math.abs(stroke.area) > ROUND ? twist : undefined;
}

/**
 * Before there is a number, a short drag marks the stack and only a long one delivers it. After that every drag
 * is a delivery, and the stack goes back if it reaches no place.
 */
export function readStackDrag(view: TableView, slot: number, stack: Stack, stroke: Stroke): Intent | undefined {
  if (view.state.cup.throws > 0 || view.state.machine.number !== null || reach(stroke) > NUDGE_REACH) {
    return toPlace(view, stroke.to, (place) => ({ type: 'deliver', slot, place }));
  }
  const type = readNudge(stroke, stack);
  if (!type) return undefined;
  const after = { ...stack, pushed: type === 'push' || (type === 'turn' && stack.pushed) };
  const turned = type === 'turn' || (type === 'push' && stack.turned);
  const [width, height] = turned ? [STACK_LENGTH, CARD.row] : [CARD.row, STACK_LENGTH];
  const light = lightOn(boxAt(stackAt(view.layout, slot, after), width, height));
  return { ...moveItem(view, { type, slot }), light, angle: turned ? QUARTER_TURN : 0 };
}

/** In mid-deal a sideways drag belongs to the sweep, so only one straight up or down handles the stack. */
export function sweepFrom(view: TableView, from: Point): Gesture {
  const slot = Math.round(inSlots(view.layout, from).x);
  const stack = view.state.stacks[slot];
  if (!stack?.dealt) return sweepOr(view, from);
  const upright = (stroke: Stroke): boolean => heading(stroke) === 'up' && reach(stroke) > PUSH;
  const handled = carry('none', from, (stroke) =>
    upright(stroke) ? readStackDrag(view, slot, stack, stroke) : undefined,
  );
  return sweepOr(view, from, handled);
}
