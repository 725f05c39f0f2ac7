/** Table time: it runs only while nothing holds it, such as a hidden page or an open sheet. */
export class TableClock {
  private readonly holds = new Set<string>();
  private since: number;

  constructor(
    private banked: number,
    private readonly now: () => number,
  ) {
    this.since = now();
  }

  get running(): boolean {
    return this.holds.size === 0;
  }

  /** Whole milliseconds. */
  read(): number {
    return Math.round(this.banked + (this.running ? this.now() - this.since : 0));
  }

  hold(reason: string, held: boolean): void {
    this.skipTo(0);
    if (held) this.holds.add(reason);
    else this.holds.delete(reason);
  }

  /** Moves on to `time`, and never back. */
  skipTo(time: number): void {
    this.banked = Math.max(this.read(), time);
    this.since = this.now();
  }
}
