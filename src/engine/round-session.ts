import { TableClock, type Clock } from './clock';
import type { Action, Game, Move, RoundState } from './game';
import type { Help } from './hint';
import { replay, type Round } from './round';

/** What must be saved to resume a round. */
export interface RoundProgress {
  readonly round: Round;
  readonly state: RoundState;
  readonly elapsed: number;
  readonly draft: unknown;
  readonly help?: readonly Help[];
}

export interface SessionSetup {
  readonly game: Game;
  readonly round: Round;
  readonly elapsed: number;
  readonly draft: unknown;
  /** The help that was taken before the round was resumed. */
  readonly help?: readonly Help[] | undefined;
  /** False where the caller lets time pass itself, with `skipWait`. */
  readonly wakes: boolean;
  readonly clock: Clock;
  readonly save: (progress: RoundProgress) => void;
}

type Listener = (state: RoundState, move: Move, midStroke: boolean) => void;

const WAIT: Move = { type: 'wait' };

/** A round being dealt. It holds the actions and the clock, and saves them. */
export class RoundSession {
  private current: RoundState;
  private currentDraft: unknown;
  private actions: readonly Action[];
  private helpTaken: readonly Help[];
  private readonly tableClock: TableClock;
  private readonly listeners = new Set<Listener>();
  private closed = false;
  private cancelAlarm: (() => void) | undefined;

  /** It starts held for `loading`, so that no time passes before the table can be seen. */
  constructor(private readonly setup: SessionSetup) {
    this.actions = setup.round.actions;
    this.current = replay(setup.game, setup.round);
    this.currentDraft = setup.draft;
    this.helpTaken = setup.help ?? [];
    this.tableClock = new TableClock(Math.max(setup.elapsed, this.current.clock), () => setup.clock.now());
    this.tableClock.setPaused('loading', true);
  }

  get game(): Game {
    return this.setup.game;
  }

  get state(): RoundState {
    return this.current;
  }

  get draft(): unknown {
    return this.currentDraft;
  }

  /** Each hint and Show me that the trainee asked for, oldest first. */
  get help(): readonly Help[] {
    return this.helpTaken;
  }

  get round(): Round {
    return { ...this.setup.round, actions: this.actions };
  }

  get elapsed(): number {
    return this.current.complete ? this.current.clock : this.tableClock.read();
  }

  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Moves made `midStroke` are saved together, when the stroke pauses or ends. Any other is saved at once. */
  send(move: Move, midStroke: boolean = false): void {
    this.take({ ...move, at: this.tableClock.read() }, move, midStroke);
  }

  /** Takes an action at its own time, as a replay does. */
  take(action: Action, move: Move = action, midStroke: boolean = false): void {
    if (this.current.complete || this.closed) return;
    this.current = this.setup.game.step(this.current, action);
    this.actions = [...this.actions, action];
    if (midStroke && !this.current.complete) this.setup.clock.defer(this.save);
    else this.setup.clock.runNow(this.save);
    this.setAlarm();
    for (const listener of this.listeners) listener(this.current, move, midStroke);
  }

  /** Records a step of help. It is no action, so it changes neither the round nor its marks. */
  takeHelp({ kind, problem }: Pick<Help, 'kind' | 'problem'>): void {
    if (this.current.complete || this.closed) return;
    if (this.helpTaken.some((taken) => taken.kind === kind && taken.problem === problem)) return;
    const { id: duty, step } = this.setup.game.advise(this.current);
    this.helpTaken = [...this.helpTaken, { kind, duty, step, problem, action: this.actions.length }];
    this.setup.clock.runNow(this.save);
  }

  /** Takes back all but the first `count` actions, as Watch does. No listener is told, because no move was made. */
  rewind(count: number): void {
    this.actions = this.actions.slice(0, count);
    this.current = replay(this.setup.game, this.round);
    this.tableClock.resetTo(this.current.clock);
  }

  /** Ends the session, whether or not the round is finished. */
  close(): void {
    this.closed = true;
    this.setPaused('closed', true);
  }

  /** Moves the clock forward to the next timed event. */
  skipWait(): void {
    this.tableClock.skipTo(this.current.wakeAt ?? 0);
    this.send(WAIT);
  }

  setDraft(draft: unknown): void {
    this.currentDraft = draft;
    this.setup.clock.runNow(this.save);
  }

  /** Pauses table time until every reason to hold it has been removed. */
  setPaused(reason: string, held: boolean): void {
    const wasRunning = this.tableClock.running;
    this.tableClock.setPaused(reason, held);
    if (wasRunning !== this.tableClock.running) this.setup.clock.runNow(this.save);
    this.setAlarm();
  }

  private readonly save = (): void => {
    const { round, state, elapsed, draft, help } = this;
    this.setup.save({ round, state, elapsed, draft, help });
  };

  private setAlarm(): void {
    this.cancelAlarm?.();
    const { wakeAt, complete } = this.current;
    if (wakeAt === null || complete || !this.setup.wakes || !this.tableClock.running) return;
    // A timer may fire a little early, and a wait that came before `wakeAt` would wake nothing.
    this.cancelAlarm = this.setup.clock.after(wakeAt - this.tableClock.read(), () => this.skipWait());
  }
}
