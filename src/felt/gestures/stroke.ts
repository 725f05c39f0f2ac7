import { distance, type Point } from '../geometry';

/** A summary of a drag so far. */
export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  /** The farthest that it has been from where it began. */
  readonly farthest: Point;
  /** The area that it has swept around its start. A straight drag sweeps none, out or back. */
  readonly area: number;
}

type Heading = 'up' | 'down' | 'sideways';

const FLICK = 26;

export function beginStroke(from: Point): Stroke {
  return { from, to: from, farthest: from, area: 0 };
}

export function extend({ from, to: last, farthest, area }: Stroke, to: Point): Stroke {
  return {
    from,
    to,
    farthest: distance(from, to) > distance(from, farthest) ? to : farthest,
    area: area + ((last.x - from.x) * (to.y - from.y) - (last.y - from.y) * (to.x - from.x)) / 2,
  };
}

/** How far the finger is now from where it began. */
export function travel(stroke: Stroke): number {
  return distance(stroke.from, stroke.to);
}

/** The farthest that the finger has been from where it began. */
export function reach(stroke: Stroke): number {
  return distance(stroke.from, stroke.farthest);
}

export function heading({ from, to }: Stroke): Heading {
  if (Math.abs(to.x - from.x) >= Math.abs(to.y - from.y)) return 'sideways';
  return to.y < from.y ? 'up' : 'down';
}

/** Whether a stroke, in any direction, is long enough to be deliberate. */
export function isFlick(stroke: Stroke): boolean {
  return travel(stroke) >= FLICK && !wasTakenBack(stroke);
}

/** Whether the finger went out and came most of the way back, which means that the trainee changed their mind. */
export function wasTakenBack(stroke: Stroke): boolean {
  return travel(stroke) < reach(stroke) * 0.4;
}
