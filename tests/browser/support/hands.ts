import type { CDPSession, Page } from '@playwright/test';
import type { Point } from '../../../src/felt/geometry';
import type { Hand } from '../driver/hand';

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
