const MINUTE = 60_000;

export const IDLE_MINUTES = 5;
/**
 * A reset with neither the PIN nor the code waits these hours by the device's date, then these minutes with its page
 * open.
 */
export const RESET_HOURS = 24;
export const RESET_MINUTES = 15;

const FREE_GUESSES = 2;
const FIRST_WAIT_MS = 10_000;
const LONGEST_WAIT_MS = 5 * MINUTE;

/**
 * The time by two clocks. `calendar` is `Date.now()`, which anyone can change. `page` is `performance.now()`, which no
 * one can change, but which may stop while the device sleeps.
 */
export interface ClockReading {
  readonly calendar: number;
  readonly page: number;
}

export function readClocks(): ClockReading {
  return { calendar: Date.now(), page: performance.now() };
}

/** How long the next guess waits, after this many wrong ones in a row. */
export function waitAfterWrongGuesses(wrong: number): number {
  return wrong <= FREE_GUESSES ? 0 : Math.min(FIRST_WAIT_MS * 2 ** (wrong - FREE_GUESSES - 1), LONGEST_WAIT_MS);
}

/** A date that has been set back also counts as idle, because that could hide a sleep. */
export function isIdle(touched: ClockReading, now: ClockReading): boolean {
  return Math.max(now.page - touched.page, Math.abs(now.calendar - touched.calendar)) >= IDLE_MINUTES * MINUTE;
}

/** When the first part of the wait for a reset, the hours by the device's date, is over. */
export function resetDueAt(askedAt: number): number {
  return askedAt + RESET_HOURS * 60 * MINUTE;
}

/** One page's wait for a reset. The minutes start only when this page sees that the hours are over. */
export class ResetWait {
  private since: number | null = null;

  constructor(private readonly askedAt: number) {}

  /** The milliseconds left, or null until the hours are over. */
  left({ calendar, page }: ClockReading): number | null {
    this.since = calendar < resetDueAt(this.askedAt) ? null : (this.since ?? page);
    return this.since === null ? null : Math.max(0, this.since + RESET_MINUTES * MINUTE - page);
  }
}
