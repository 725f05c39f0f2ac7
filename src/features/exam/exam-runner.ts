import { judgeSitting } from '../../certify/judging';
import type { Attempt, Result } from '../../certify/result';
import type { GameDefinition } from '../../engine/game-definition';
import { gameFor, type ExamItem } from '../../engine/exam';
import { RoundSession, type Progress } from '../../play/round-session';

export type Ending = Result['ending'];

/** All that has to be kept to take an exam up again. */
export interface ExamProgress {
  readonly attempt: Attempt;
  readonly draft: unknown;
}

export interface ExamRunnerSetup extends ExamProgress {
  readonly definition: GameDefinition;
  /** Whether an item is known to be over, though its last actions were not kept. */
  readonly settled?: (item: number) => boolean;
  /** An attempt's items with its second looks, where they do not follow from its actions alone. */
  readonly itemsOf?: (attempt: Attempt) => readonly ExamItem[];
  /** A timer that the calendar does not affect. */
  readonly now: () => number;
  /** `weighty` when a slip was made or an item ended, which must not be lost even where saving is costly. */
  readonly save: (standing: ExamProgress, weighty: boolean) => void;
  readonly onEnd: (attempt: Attempt, ending: Ending) => void;
}

const TICK_MS = 1000;
/** Long enough to see the last move land. */
const PAUSE_MS = 700;

/** An exam being sat: its paper, the item on the table, and the one clock over them all. */
export class ExamRunner {
  /** The paper, and once that is done, any second looks. */
  items: readonly ExamItem[];
  /** How many of the items are the paper's own. */
  readonly paperLength: number;
  private current: RoundSession;
  private actions: Attempt['actions'];
  private draft: unknown;
  private readonly since: number;
  private readonly limit: number;
  private readonly watchers = new Set<() => void>();
  private readonly ticker: ReturnType<typeof setInterval>;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private stopped = false;
  private resting = false;

  constructor(private readonly setup: ExamRunnerSetup) {
    const { exam, seed, actions } = setup.attempt;
    this.items = setup.definition.examiner.setPaper(exam.blueprint, exam.house, seed);
    this.paperLength = this.items.length;
    this.actions = actions.length > 0 ? actions : [[]];
    this.draft = setup.draft;
    this.limit = exam.blueprint.minutes * 60_000;
    this.since = setup.now();
    if (actions.length > this.paperLength) this.addSecondLooks();
    this.current = this.open();
    this.ticker = setInterval(() => this.keep(), TICK_MS);
  }

  get session(): RoundSession {
    return this.current;
  }

  get index(): number {
    return this.actions.length - 1;
  }

  /** A whole round is over, and the next item waits for `advance`. */
  get between(): boolean {
    return this.resting;
  }

  get attempt(): Attempt {
    return { ...this.setup.attempt, elapsed: this.elapsed, actions: this.actions };
  }

  get left(): number {
    return this.limit - this.elapsed;
  }

  /** Calls the watcher after every save. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  advance(): void {
    if (this.stopped || !this.itemDone) return;
    if (this.allDone) return this.end('finished');
    this.actions = [...this.actions, []];
    this.draft = null;
    this.resting = false;
    this.current = this.open();
    this.keep();
  }

  /** Saves where it stands, or ends it if the time is up. */
  keep(weighty = false): void {
    if (this.stopped) return;
    if (this.left === 0) return this.end(this.allDone ? 'finished' : 'timed-out');
    this.setup.save({ attempt: this.attempt, draft: this.draft }, weighty);
    for (const watcher of this.watchers) watcher();
  }

  end(ending: Ending): void {
    if (this.stopped) return;
    this.stop();
    this.setup.onEnd(this.attempt, ending);
  }

  /** Lets go of the exam without ending it. */
  stop(): void {
    this.stopped = true;
    clearInterval(this.ticker);
    clearTimeout(this.pause);
    this.current.close();
  }

  private get elapsed(): number {
    return Math.min(this.limit, Math.round(this.setup.attempt.elapsed + this.setup.now() - this.since));
  }

  private get allDone(): boolean {
    return this.index === this.items.length - 1 && this.itemDone;
  }

  private get itemDone(): boolean {
    return this.current.state.complete || (this.setup.settled?.(this.index) ?? false);
  }

  private open(): RoundSession {
    const { definition, attempt, now } = this.setup;
    const { index } = this;
    const item = this.items[index];
    if (!item) throw new Error('The attempt has more items than its paper.');
    const session = new RoundSession({
      game: gameFor(definition.game, item),
      round: {
        seed: item.seed,
        scenario: item.scenario,
        house: attempt.exam.house,
        actions: this.actions[index] ?? [],
      },
      elapsed: 0,
      draft: this.draft,
      wakes: true,
      now,
      save: (progress) => index === this.index && this.record(progress),
    });
    if (session.state.complete || this.setup.settled?.(index)) {
      session.close();
      this.afterItem(item);
    }
    return session;
  }

  private record({ round, state, draft }: Progress): void {
    if (this.stopped) return;
    // A sleeping page's timer may fire late, and an action made after the limit must not count.
    if (this.left === 0) return this.end('timed-out');
    const acted = round.actions.length !== this.actions[this.index]?.length;
    this.actions = [...this.actions.slice(0, -1), round.actions];
    this.draft = draft;
    if (acted && state.complete) this.afterItem(this.items[this.index]);
    this.keep(acted && (state.complete || state.slips.length > 0));
  }

  private addSecondLooks(): void {
    const { definition, itemsOf, attempt } = this.setup;
    if (attempt.exam.blueprint.grading)
      this.items = itemsOf?.(this.attempt) ?? judgeSitting(this.attempt, definition).items;
  }

  private afterItem(item: ExamItem | undefined): void {
    if (this.index === this.paperLength - 1) this.addSecondLooks();
    const next = this.items[this.index + 1];
    // A change of task is announced; one quick item leads straight to the next of its kind.
    const announced = next !== undefined && (!item?.span || next.kind !== item.kind || next.look !== undefined);
    this.pause = setTimeout(() => {
      if (!announced) return this.advance();
      this.resting = true;
      this.keep();
    }, PAUSE_MS);
  }
}
