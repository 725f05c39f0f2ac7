import { signal } from '@preact/signals-core';
import type { Clock } from '../../engine/clock';
import { gameForItem, type ExamItem } from '../../engine/exam';
import type { GameDefinition } from '../../engine/game-definition';
import { RoundSession, type RoundProgress } from '../../engine/round-session';
import { judgeAttempt } from '../grading/judge-attempt';
import type { Attempt, Result } from './result';

export type Ending = Result['ending'];

/** What must be saved to resume an exam. */
interface ExamProgress {
  readonly attempt: Attempt;
  readonly draft: unknown;
}

export interface ExamRunnerSetup extends ExamProgress {
  readonly definition: GameDefinition;
  /** Whether an item is known to be over, though its last actions were not kept. */
  readonly settled?: (item: number) => boolean;
  /** An attempt's items, including second looks. It is needed when they cannot be worked out from the saved actions. */
  readonly itemsOf?: (attempt: Attempt) => readonly ExamItem[];
  readonly clock: Clock;
  /** The time spent in the exam, where something else keeps it, as a school does. */
  readonly elapsed?: () => number;
  /** `urgent` is true after a slip or at the end of an item. Such a save must happen even where saving is expensive. */
  readonly save: (progress: ExamProgress, urgent: boolean) => void;
  readonly onEnd: (attempt: Attempt, ending: Ending) => void;
}

const TICK_MS = 1000;
/** Long enough to see the last move land. */
const PAUSE_MS = 700;

/** Runs one attempt at an exam: its items, the current round, and the time limit. */
export class ExamRunner {
  /** The paper, and once that is done, any second looks. */
  items: readonly ExamItem[];
  /** The number of items, not counting second looks. */
  readonly paperLength: number;
  /** Changes whenever the screen has something new to show: the next item, or the pause before it. */
  readonly screenChanges = signal(0);
  private current: RoundSession;
  private actions: Attempt['actions'];
  private draft: unknown;
  private readonly since: number;
  private readonly limit: number;
  private readonly stopTicking: () => void;
  private cancelPause: (() => void) | undefined;
  private stopped = false;
  private betweenItems = false;

  constructor(private readonly setup: ExamRunnerSetup) {
    const { exam, seed, actions } = setup.attempt;
    this.items = setup.definition.examiner.generateItems(exam.blueprint, exam.house, seed);
    this.paperLength = this.items.length;
    this.actions = actions.length > 0 ? actions : [[]];
    this.draft = setup.draft;
    this.limit = exam.blueprint.minutes * 60_000;
    this.since = setup.clock.now();
    if (actions.length > this.paperLength) this.addSecondLooks();
    this.current = this.open();
    this.stopTicking = setup.clock.every(TICK_MS, () => this.saveProgress());
  }

  get session(): RoundSession {
    return this.current;
  }

  get index(): number {
    return this.actions.length - 1;
  }

  /** A whole round is over, and the next item waits for `advance`. */
  get between(): boolean {
    return this.betweenItems;
  }

  get attempt(): Attempt {
    return { ...this.setup.attempt, elapsed: this.elapsed, actions: this.actions };
  }

  get timeLeft(): number {
    return this.limit - this.elapsed;
  }

  advance(): void {
    if (this.stopped || !this.itemDone) return;
    if (this.allDone) return this.end('finished');
    this.actions = [...this.actions, []];
    this.draft = null;
    this.betweenItems = false;
    this.current = this.open();
    this.screenChanges.value++;
    this.saveProgress();
  }

  /** Saves the progress, or ends the exam if the time is up. */
  saveProgress(urgent = false): void {
    if (this.stopped) return;
    if (this.timeLeft === 0) return this.end(this.allDone ? 'finished' : 'timed-out');
    this.setup.save({ attempt: this.attempt, draft: this.draft }, urgent);
  }

  end(ending: Ending): void {
    if (this.stopped) return;
    this.stop();
    this.setup.onEnd(this.attempt, ending);
  }

  /** Stops the timers without ending the exam. */
  stop(): void {
    this.stopped = true;
    this.stopTicking();
    this.cancelPause?.();
    this.session.close();
  }

  private get elapsed(): number {
    const { attempt, clock, elapsed } = this.setup;
    return Math.min(this.limit, Math.round(elapsed?.() ?? attempt.elapsed + clock.now() - this.since));
  }

  private get allDone(): boolean {
    return this.index === this.items.length - 1 && this.itemDone;
  }

  private get itemDone(): boolean {
    return this.session.state.complete || (this.setup.settled?.(this.index) ?? false);
  }

  private open(): RoundSession {
    const { definition, attempt, clock } = this.setup;
    const { index } = this;
    const item = this.items[index];
    if (!item) throw new Error('The attempt has more items than its paper.');
    const session = new RoundSession({
      game: gameForItem(definition.game, item),
      round: {
        seed: item.seed,
        scenario: item.scenario,
        house: attempt.exam.house,
        actions: this.actions[index] ?? [],
      },
      elapsed: 0,
      draft: this.draft,
      wakes: true,
      clock,
      save: (progress) => index === this.index && this.record(progress),
    });
    if (session.state.complete || this.setup.settled?.(index)) {
      session.close();
      this.afterItem(item);
    }
    return session;
  }

  private record({ round, state, draft }: RoundProgress): void {
    if (this.stopped) return;
    // A sleeping page's timer may fire late, and an action made after the limit must not count.
    if (this.timeLeft === 0) return this.end('timed-out');
    const acted = round.actions.length !== this.actions[this.index]?.length;
    this.actions = [...this.actions.slice(0, -1), round.actions];
    this.draft = draft;
    if (acted && state.complete) this.afterItem(this.items[this.index]);
    this.saveProgress(acted && (state.complete || state.slips.length > 0));
  }

  private addSecondLooks(): void {
    const { definition, itemsOf, attempt } = this.setup;
    if (attempt.exam.blueprint.grading)
      this.items = itemsOf?.(this.attempt) ?? judgeAttempt(this.attempt, definition).items;
  }

  private afterItem(item: ExamItem | undefined): void {
    if (this.index === this.paperLength - 1) this.addSecondLooks();
    const next = this.items[this.index + 1];
    // Wait for the dealer before a new kind of task. Quick items of one kind follow each other without a stop.
    const announced = next !== undefined && (!item?.span || next.kind !== item.kind || next.look !== undefined);
    this.cancelPause = this.setup.clock.after(PAUSE_MS, () => {
      if (!announced) return this.advance();
      this.betweenItems = true;
      this.screenChanges.value++;
      this.saveProgress();
    });
  }
}
