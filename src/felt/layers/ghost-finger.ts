import { fingerArt, trailArt } from '../art/ghost-finger';
import { distance, onPath, type Point } from '../geometry';
import { DEPTH, type Effect } from '../picture';
import type { Demonstration } from '../table-definition';

const BRIEF_MS = 90;
/** Long enough that each of a run of taps can be counted. */
const STROKE_MS = 380;
const SAMPLES = 16;
const TRAIL_DOTS = 12;

function trail(stroke: readonly Point[], index: number, duration: number): Effect[] {
  return Array.from({ length: stroke.length > 1 ? TRAIL_DOTS : 1 }, (_, dot) => ({
    sprite: {
      id: `trail-${index}-${dot}`,
      art: trailArt,
      depth: DEPTH.hint,
      ...onPath(stroke, dot / (TRAIL_DOTS - 1)),
    },
    frames: [{}],
    duration,
  }));
}

/** The ghost finger's effects, and how long until its move is made. Without animation it rests where its first stroke ends. */
export function ghostFinger(
  { strokes, brief }: Demonstration,
  animate: boolean,
): { effects: Effect[]; duration: number } {
  const points = strokes.flat();
  const sprite = { id: 'ghost', art: fingerArt, depth: DEPTH.hint + 1, ...onPath(strokes[0] ?? [], 1) };
  if (brief) {
    // The finger stays for a moment, so that it does not blink between steps.
    const frames = [onPath(points, 0), {}, {}, {}, {}, { alpha: 0 }];
    return { effects: [{ sprite, frames, duration: BRIEF_MS * 5 }], duration: BRIEF_MS };
  }
  const length = points.reduce((sum, point, i) => sum + distance(points[i - 1] ?? point, point), 0);
  const duration = Math.max(Math.min(1000, 500 + length * 0.7), strokes.length * STROKE_MS);
  const raised = { scaleX: 1.25, scaleY: 1.25, alpha: 0.5 };
  const frames = strokes.flatMap((stroke) => {
    const steps = stroke.length > 1 ? SAMPLES : 1;
    const path = Array.from({ length: steps + 1 }, (_, step) => onPath(stroke, step / steps));
    return [{ ...path[0], ...raised }, { ...path[0] }, ...path, { ...path.at(-1) }, { ...path.at(-1), ...raised }];
  });
  const trails = (animate ? strokes : strokes.slice(0, 1)).flatMap((stroke, index) => trail(stroke, index, duration));
  return { effects: [...trails, { sprite, frames: animate ? frames : [{}], duration }], duration };
}
