/** Time and timers, handed in from outside so that the code that uses them stays pure. */
export interface Clock {
  /** Milliseconds, from a timer that does not jump when the device's date or time is changed. */
  now(): number;
  /** Runs a task once, after a delay. Returns a function that cancels it. */
  after(ms: number, task: () => void): () => void;
  /** Runs a task repeatedly. Returns a function that stops it. */
  every(ms: number, task: () => void): () => void;
  /** Runs a task once the finger has paused or lifted. A task that is already waiting runs only once. */
  defer(task: () => void): void;
  /** Runs a task at once, in place of any deferred run of it. */
  runNow(task: () => void): void;
}

/** Table time. It pauses while there is any reason to hold it, such as a hidden page or an open dialog. */
export class TableClock {
  private readonly holds = new Set<string>();
  private since: number;

  constructor(
    private elapsedBefore: number,
    private readonly now: () => number,
  ) {
    this.since = now();
  }

  get running(): boolean {
    return this.holds.size === 0;
  }

  /** Whole milliseconds. */
  read(): number {
    return Math.round(this.elapsedBefore + (this.running ? this.now() - this.since : 0));
  }

  setPaused(reason: string, held: boolean): void {
    this.skipTo(0);
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
  }

  /** Jumps forward to `time`. It never goes back. */
  skipTo(time: number): void {
    this.resetTo(Math.max(this.read(), time));
  }

  resetTo(time: number): void {
    this.elapsedBefore = time;
    this.since = this.now();
  }
}
