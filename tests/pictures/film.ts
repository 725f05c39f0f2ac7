import type { Page } from '@playwright/test';
import { distance, pointBetween, type Point } from '../../src/felt/geometry';
import { Touch, type Hand } from '../browser/driver/hand';
import type { Frame } from './png';

const FRAME_MS = 80;
/** How far the finger goes in a frame, in CSS pixels. */
const STRIDE = { down: 110, up: 260 };

/** Runs in the page. */
function drawFinger({ x, y, down }: Point & { down: boolean }): void {
  const finger = document.getElementById('finger') ?? document.body.appendChild(document.createElement('div'));
  const size = down ? 44 : 56;
  finger.id = 'finger';
  finger.style.cssText = `position: fixed; z-index: 9999; pointer-events: none; box-sizing: border-box;
    left: ${x - size / 2}px; top: ${y - size / 2}px; width: ${size}px; height: ${size}px; border-radius: 50%;
    border: 5px solid #fff; outline: 2px solid #000; background: ${down ? '#ffffffb0' : 'none'}`;
}

/** A finger that is filmed, on a page whose clock is stopped. Each frame moves the clock on, so none is ever dropped. */
export class Film implements Hand {
  readonly frames: Frame[] = [];
  private pressed = false;

  private constructor(
    private readonly page: Page,
    private readonly touch: Touch,
    private at: Point,
  ) {}

  static async of(page: Page, from: Point): Promise<Film> {
    return new Film(page, await Touch.on(page), from);
  }

  async down(at: Point): Promise<void> {
    await this.move(at);
    await this.touch.down(at);
    this.pressed = true;
    await this.roll(1);
  }

  async move(to: Point): Promise<void> {
    const from = this.at;
    const steps = Math.ceil(distance(from, to) / (this.pressed ? STRIDE.down : STRIDE.up));
    for (let step = 1; step <= steps; step++) {
      this.at = pointBetween(from, to, step / steps);
      if (this.pressed) await this.touch.move(this.at);
      await this.roll(1);
    }
  }

  async up(): Promise<void> {
    await this.touch.up();
    this.pressed = false;
    await this.roll(3);
  }

  async roll(frames: number): Promise<void> {
    for (let frame = 0; frame < frames; frame++) {
      await this.page.evaluate(drawFinger, { ...this.at, down: this.pressed });
      await this.page.clock.runFor(FRAME_MS);
      this.frames.push({ png: await this.page.screenshot({ animations: 'disabled' }), ms: FRAME_MS });
    }
  }

  /** Stays on the last frame. */
  hold(ms: number): void {
    this.frames.at(-1)!.ms += ms;
  }
}
