import type { CDPSession, Page } from '@playwright/test';
import type { Point } from '../../../src/felt/geometry';

/** Something that points: a finger or a mouse. Points are in the page's CSS pixels. */
export interface Hand {
  down(at: Point): Promise<void>;
  move(to: Point): Promise<void>;
  up(): Promise<void>;
}

/** Real touches. Playwright's own mouse sends none. */
export class Touch implements Hand {
  private at: Point = { x: 0, y: 0 };

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Touch> {
    return new Touch(await page.context().newCDPSession(page));
  }

  down(at: Point): Promise<void> {
    this.at = at;
    return this.send('touchStart', [at]);
  }

  move(to: Point): Promise<void> {
    this.at = to;
    return this.send('touchMove', [to]);
  }

  up(): Promise<void> {
    return this.send('touchEnd', []);
  }

  cancel(): Promise<void> {
    return this.send('touchCancel', []);
  }

  addFinger(at: Point): Promise<void> {
    return this.send('touchStart', [this.at, at]);
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points: Point[]): Promise<void> {
    await this.session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(({ x, y }, id) => ({ x, y, id })),
    });
  }
}

export function mouseOn({ mouse }: Page): Hand {
  return {
    async down({ x, y }) {
      await mouse.move(x, y);
      await mouse.down();
    },
    move: ({ x, y }) => mouse.move(x, y),
    up: () => mouse.up(),
  };
}
