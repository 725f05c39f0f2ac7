import type { Move, RoundState } from '../../engine/game';
import type { Box } from '../geometry';
import type { Sprite } from '../picture';
import type { Showing, ShowSlip } from '../showing';
import type { SlipToShow } from '../table';
import type { Sized, TableDefinition, View } from '../table-definition';

/** Steps through the beats of a slip's showing, and says what to draw in place of the table. */
export class SlipPlayer<State extends RoundState, M extends Move, Layout extends Sized, Draft> {
  private slips: readonly SlipToShow<State>[] = [];
  private showSlip: ShowSlip<View<State, M, Layout, Draft>> | undefined;
  private showing: Showing | undefined;
  private beat = 0;
  /** Those who wait for the showing to end. It is null while none is playing. */
  private waiting: ((finished: boolean) => void)[] | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly definition: TableDefinition<State, M, Layout, Draft>,
    private readonly onBeat: () => void,
  ) {}

  /** Nothing while no slip is shown. */
  get sprites(): readonly Sprite[] | undefined {
    const beats = this.showing?.beats;
    return beats?.[this.beat] ?? beats?.at(-1);
  }

  get boxes(): readonly Box[] {
    return this.showing?.boxes ?? [];
  }

  /** Whether a showing is loading, or at its first beat. */
  get beginning(): boolean {
    return this.waiting !== null && this.beat === 0;
  }

  /** Resolves to true at the last beat, or to false if the showing is stopped before it. */
  whenOver(): Promise<boolean> {
    return new Promise((resolve) => (this.waiting ? this.waiting.push(resolve) : resolve(true)));
  }

  /** Resolves to false if other slips have come since. */
  async choose(slips: readonly SlipToShow<State>[]): Promise<boolean> {
    clearTimeout(this.timer);
    this.slips = slips;
    this.beat = 0;
    this.waiting ??= [];
    // The slip's card says everything in words, so the table can do without a showing that fails to load.
    this.showSlip ??= await this.definition.loadShowSlip?.().catch(() => undefined);
    return this.slips === slips;
  }

  /** Makes the showing again, for a view that has changed. */
  compose(view: View<State, M, Layout, Draft>, table: readonly Sprite[]): void {
    const { definition } = this;
    this.showing = undefined;
    for (const { mark, state } of this.slips) {
      const past = state && {
        ...view,
        state,
        move: undefined,
        draft: definition.readDraft(null, state),
        options: { ...view.options, coached: false, interactive: false },
      };
      this.showing ??= this.showSlip?.(past ?? view, past ? definition.compose(past).sprites : table, mark);
    }
  }

  play(beat: number = 0): void {
    clearTimeout(this.timer);
    this.beat = beat;
    const { beats = [], beatMs } = this.showing ?? {};
    if (beat < beats.length - 1) this.timer = setTimeout(() => this.play(beat + 1), beatMs);
    else this.end(true);
    this.onBeat();
  }

  skipToEnd(): void {
    if (this.showing && this.beat !== Infinity) this.play(Infinity);
  }

  /** Returns whether a slip was being shown. */
  stop(): boolean {
    const shown = this.showing !== undefined;
    clearTimeout(this.timer);
    this.slips = [];
    this.showing = undefined;
    this.end(false);
    return shown;
  }

  private end(finished: boolean): void {
    for (const resolve of this.waiting ?? []) resolve(finished);
    this.waiting = null;
  }
}
