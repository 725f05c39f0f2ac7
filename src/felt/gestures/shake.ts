import { distance, type Point } from '../geometry';

/** A leg is one movement, out or back. One shorter than this, in table units, is only a trembling hand. */
const LEG = 30;

/** Counts each out-and-back of a drag, along any line. */
export class Shakes {
  private legs = 0;
  /** Where the present leg began, and the farthest that it has got. */
  private start: Point;
  private tip: Point;

  constructor(from: Point) {
    this.start = this.tip = from;
  }

  get count(): number {
    return Math.floor(this.legs / 2);
  }

  move(to: Point): void {
    const gain = distance(this.start, to) - distance(this.start, this.tip);
    // Measured along the leg, since a quick return can jump past the leg's start between two events.
    const retreat =
      ((this.tip.x - to.x) * (this.tip.x - this.start.x) + (this.tip.y - to.y) * (this.tip.y - this.start.y)) /
      (distance(this.start, this.tip) || 1);
    if (this.legs > 0 && retreat >= LEG) {
      this.legs++;
      this.start = this.tip;
      this.tip = to;
    } else if (gain > 0) {
      this.tip = to;
      if (this.legs === 0 && distance(this.start, to) >= LEG) this.legs = 1;
    }
  }
}
