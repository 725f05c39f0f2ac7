import type { CDPSession, Page } from '@playwright/test';
import { setTimeout } from 'node:timers/promises';
import { centre, distance, type Point } from '../../../src/felt/geometry';
import { MIN_TARGET_SIZE } from '../../../src/felt/interactive';
import { DOUBLE_TAP_MS } from '../../../src/felt/touch-limits';

/** The middle of the one thing that a selector finds. A locator takes several calls to the page to say as much. */
export async function middleOf(page: Page, selector: string): Promise<Point> {
  const shown = await page.evaluate((wanted) => {
    const [only, other] = document.querySelectorAll(wanted);
    return only?.checkVisibility() && !other ? only.getBoundingClientRect().toJSON() : null;
  }, selector);
  const box = shown ?? (await page.locator(selector).boundingBox({ timeout: 10_000 }));
  if (!box) throw new Error(`${selector} is not on the screen.`);
  return centre(box);
}

/** Something that points: a finger or a mouse. Points are in the page's CSS pixels. */
export interface Hand {
  down(at: Point): Promise<void>;
  move(to: Point): Promise<void>;
  up(): Promise<void>;
}

/** Real touches. Playwright's own mouse sends none. */
export class Touch implements Hand {
  private at: Point = { x: 0, y: 0 };
  private tapping = false;
  private tappedAt = -Infinity;

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Touch> {
    return new Touch(await page.context().newCDPSession(page));
  }

  async down(at: Point): Promise<void> {
    // Two taps on one spot are meant as two, however fast the machine is.
    const rest = distance(this.at, at) > MIN_TARGET_SIZE / 2 ? 0 : this.tappedAt + DOUBLE_TAP_MS - performance.now();
    if (rest > 0) await setTimeout(rest + 20);
    this.at = at;
    this.tapping = true;
    return this.send('touchStart', [at]);
  }

  move(to: Point): Promise<void> {
    this.at = to;
    this.tapping = false;
    return this.send('touchMove', [to]);
  }

  async up(): Promise<void> {
    await this.send('touchEnd', []);
    this.tappedAt = this.tapping ? performance.now() : -Infinity;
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

interface Contact extends Point {
  readonly id: number;
  readonly radiusX: number;
  readonly radiusY: number;
}

/** Several real touches at once, each landing and lifting by itself. */
export class Hands {
  /** Set this, in seconds since 1970, to give touches a time that does not depend on how busy the machine is. */
  timestamp: number | undefined;
  private readonly contacts = new Map<number, Contact>();
  private made = 0;

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page): Promise<Hands> {
    return new Hands(await page.context().newCDPSession(page));
  }

  /** `width` is that of the contact, in CSS pixels. */
  add(width = 2): Hand {
    const id = this.made++;
    const place = (type: 'touchStart' | 'touchMove', { x, y }: Point): Promise<void> => {
      this.contacts.set(id, { id, x, y, radiusX: width / 2, radiusY: width / 2 });
      return this.send(type, [...this.contacts.values()]);
    };
    return {
      down: (at) => place('touchStart', at),
      move: (to) => place('touchMove', to),
      up: () => {
        const lifted = [...this.contacts.values()].filter((each) => each.id === id);
        this.contacts.delete(id);
        return this.send('touchEnd', lifted);
      },
    };
  }

  private async send(type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Contact[]): Promise<void> {
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.timestamp });
  }
}
