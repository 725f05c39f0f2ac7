import type { Point } from '../../../../felt/geometry';
import { STROKES } from '../../procedure/phases/dealing';

const LAST = 6;

// These distances are in slots: 1 is the distance between two neighbouring stacks.
/** A place is dealt once the finger is this near its middle. */
const ENTER = 0.45;
/** Sideways travel that tells which way a stroke is going. */
const COMMIT = 0.55;
/** How far the finger must come back from an end, and how near the next place, before that counts as turning. */
const TURN_BACK = 0.7;
const TURN_NEAR = 0.85;
/** How far above or below the row a stroke can begin or turn, and how far it may stray in mid-pass. */
export const BAND = 0.8;
/** A stroke from the deck must come onto the cards themselves, or a riffle that drifts would deal. */
const CARD_BAND = 0.5;
const TURN_BAND = 1.15;
const STRAY_BAND = 1.7;

type Direction = 1 | -1;

interface Pass {
  readonly direction: Direction;
  last: number;
}

/** The pass that these strokes leave unfinished, if any. */
export function unfinishedPass(strokes: readonly number[]): Pass | undefined {
  const [last, before] = [strokes.at(-1), strokes.at(-2)];
  // A pass that was made whole out of order is finished too, wherever it ended.
  const whole = strokes.length % (LAST + 1) === 0 && new Set(strokes.slice(-LAST - 1)).size === LAST + 1;
  if (last === undefined || whole) return undefined;
  if (last === 0 || last === LAST) {
    const arrived = before !== undefined && Math.abs(last - before) === 1;
    return arrived ? undefined : { direction: last === 0 ? 1 : -1, last };
  }
  const from = strokes.findLast((slot) => slot !== last) ?? 0;
  return { direction: last > from ? 1 : -1, last };
}

/**
 * Turns one stroke along the row into cards dealt. Points are in slots: x runs from 0 to 6 over the middles of the
 * stacks, and y is the distance from the row. A pass only deals forwards, so a wobble cannot deal to a stack twice.
 */
export class Sweep {
  private pass: Pass | undefined;
  private readonly resumable: Pass | undefined;
  /** Where the stroke joined the row. */
  private anchor: number | undefined;
  /** The farthest that the finger has gone in this pass. */
  private farthest = 0;
  private left: number;

  /** `landing` is where the finger came down on the row. A stroke that comes from the deck has none. */
  constructor(
    private readonly landing: number | undefined,
    strokes: readonly number[],
  ) {
    this.resumable = unfinishedPass(strokes);
    this.left = STROKES - strokes.length;
    this.anchor = landing;
  }

  get begun(): boolean {
    return this.pass !== undefined;
  }

  /** The slots dealt by moving to a point, in order. */
  move({ x, y }: Point): number[] {
    if (Math.abs(y) > STRAY_BAND) return [];
    if (Math.abs(y) <= TURN_BAND) this.pass = this.pass ? this.turn(this.pass, x) : this.begin(x, y);
    const { pass } = this;
    if (!pass) return [];
    if ((x - this.farthest) * pass.direction > 0) this.farthest = x;
    const dealt: number[] = [];
    for (let next = pass.last + pass.direction; next >= 0 && next <= LAST && this.left > 0; next += pass.direction) {
      if ((x - next) * pass.direction < -ENTER) break;
      dealt.push(next);
      pass.last = next;
      this.left--;
    }
    return dealt;
  }

  private begin(x: number, y: number): Pass | undefined {
    const { resumable } = this;
    if (this.anchor === undefined) {
      // A finger on its way from the deck crosses places that it does not mean to deal.
      const starts = resumable ? [resumable.last + resumable.direction / 2] : [0, LAST];
      const start = starts.find((slot) => Math.abs(Math.min(LAST, Math.max(0, x)) - slot) <= 1.4);
      if (start === undefined || Math.abs(y) > BAND) return undefined;
      this.anchor = resumable ? resumable.last : start === 0 ? Math.max(0, x) : Math.min(LAST, x);
      return undefined;
    }
    const anchor = Math.min(LAST, Math.max(0, this.anchor));
    const onRow = this.landing !== undefined;
    if (!onRow && Math.abs(y) > CARD_BAND) return undefined;
    const direction: Direction = x > anchor ? 1 : -1;
    const start = direction > 0 ? 0 : LAST;
    const end = LAST - start;
    const resumes = resumable && Math.abs(anchor - resumable.last - resumable.direction / 2) < 1.6;
    if (resumes) {
      const onwards = (x - (onRow ? this.anchor : anchor)) * resumable.direction >= COMMIT / 2;
      return onwards ? this.start(resumable.direction, resumable.last, x) : undefined;
    }
    if (Math.abs(x - anchor) < COMMIT) return undefined;
    // Near an end, moving outwards is only a run-up, and moving inwards begins with the end place.
    const slack = onRow ? 0.8 : 1.45;
    if (Math.abs(anchor - end) < slack) {
      this.anchor = x;
      return undefined;
    }
    return this.start(direction, (Math.abs(anchor - start) < slack ? start : Math.round(anchor)) - direction, x);
  }

  private turn(pass: Pass, x: number): Pass {
    const end = pass.direction > 0 ? LAST : 0;
    const turned =
      pass.last === end && (end - x) * pass.direction >= TURN_NEAR && (this.farthest - x) * pass.direction >= TURN_BACK;
    return turned ? this.start(pass.direction > 0 ? -1 : 1, end + pass.direction, x) : pass;
  }

  private start(direction: Direction, last: number, x: number): Pass {
    this.farthest = x;
    return { direction, last };
  }
}
