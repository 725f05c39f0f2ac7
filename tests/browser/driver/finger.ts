import { distance, pointBetween, shift, type Point } from '../../../src/felt/geometry';
import type { Hand } from './hand';

/** Finds the middle of whatever a selector names. */
export type Locate = (selector: string) => Promise<Point>;

/** Taps, drags and flicks the things on any table. Things are named by their `data-handle`. */
export class Finger {
  gestures = 0;
  /** How far each stroke strays from its line and runs past its turns, in CSS pixels. */
  wobble = 0;

  constructor(
    readonly hand: Hand,
    private readonly locate: Locate,
  ) {}

  at(id: string): Promise<Point> {
    return this.locate(`[data-handle="${id}"]`);
  }

  async tap(...ids: string[]): Promise<void> {
    for (const id of ids) await this.stroke([await this.at(id)]);
  }

  /** Taps a button that is not on the felt. */
  async press(selector: string): Promise<void> {
    await this.stroke([await this.locate(selector)]);
  }

  /** Opens a thing's menu, and taps an item of it. */
  async choose(id: string, item: string): Promise<void> {
    await this.tap(id);
    await this.press(`[data-item="${item}"]`);
  }

  async drag(id: string, onto: string): Promise<void> {
    const [from, to] = [await this.at(id), await this.at(onto)];
    const past = this.wobble ? [pointBetween(from, to, 1 + this.wobble / distance(from, to))] : [];
    await this.stroke([from, ...past, shift(to, this.wobble / 3, 0)]);
  }

  async flick(id: string, x: number, y: number): Promise<void> {
    const from = await this.at(id);
    await this.stroke([from, shift(from, x + this.wobble / 4, y + this.wobble / 4)]);
  }

  async stroke(path: readonly Point[]): Promise<void> {
    await this.hold(path);
    await this.hand.up();
  }

  /** A stroke that leaves the finger down. */
  async hold([start, ...rest]: readonly Point[]): Promise<void> {
    if (!start) return;
    this.gestures++;
    await this.hand.down(start);
    let from = start;
    for (const to of rest) {
      const steps = this.wobble ? Math.ceil(distance(from, to) / 70) + 1 : 2;
      for (let step = 1; step < steps; step++) {
        const stray = Math.min(this.wobble, distance(from, to) / 6);
        await this.hand.move(
          shift(pointBetween(from, to, step / steps), Math.cos(step * 2.6) * stray * 1.5, Math.sin(step * 1.9) * stray),
        );
      }
      await this.hand.move(to);
      from = to;
    }
  }
}
