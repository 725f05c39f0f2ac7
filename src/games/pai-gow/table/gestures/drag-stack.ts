import { reach, travel, wasTakenBack, type Stroke } from '../../../../felt/gestures/stroke';
import type { Stack } from '../../procedure/state';

/** A nudge shorter than this is a slipped finger, and one that goes farther is a delivery that was given up. */
const LEAST = 20;
export const NUDGE_REACH = 135;
/** A drag that sweeps this much area has gone round, wherever it ends. */
const ROUND = 1300;

/** What a short drag does to a stack: forward pushes, sideways or round turns, and back undoes. */
export function readNudge(
  stroke: Stroke,
  stack: Pick<Stack, 'pushed' | 'turned'>,
): 'push' | 'turn' | 'square' | undefined {
  if (reach(stroke) > NUDGE_REACH) return undefined;
  const across = Math.abs(stroke.to.x - stroke.from.x);
  const forward = stroke.from.y - stroke.to.y;
  const twist = stack.turned ? 'square' : 'turn';
  const far = travel(stroke) >= LEAST && !wasTakenBack(stroke);
  if (far && forward > across) return stack.pushed ? undefined : 'push';
  if (far && -forward > across && stack.pushed) return 'square';
  return far || Math.abs(stroke.area) > ROUND ? twist : undefined;
}
