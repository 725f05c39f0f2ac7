import type { Advice, Game, Move } from '../../engine/game';
import type { RoundSession } from '../../engine/round-session';
import { readingTime } from '../../i18n/format';
import { narration } from './coach-line';

const BRISK_MS = 90;
const MOVE_MS = 500;
const ROUTINE_MS = 700;
/** A sentence that was shown before, with other seats or sums in it, is quicker to read. */
const FAMILIAR_SHARE = 0.7;

export interface NarratorSetup {
  readonly game: Game;
  readonly session: RoundSession;
  readonly isBrisk: (move: Move) => boolean;
  readonly isRoutine?: (advice: Advice) => boolean;
  readonly demonstrate: (move: Move) => Promise<void>;
}

/** Deals a perfect round by itself, leaving time to read each line. */
export class Narrator {
  /** How many times as fast as usual it goes. */
  speed = 1;
  private playing = false;
  /** The line being stepped through while paused. */
  private stepping: string | null = null;
  private busy = false;
  private wake: (() => void) | undefined;
  private readonly narrated = new Set<string>();
  private last: { line: string; type: string } | null = null;

  constructor(private readonly setup: NarratorSetup) {}

  play(): void {
    this.playing = true;
    void this.run();
  }

  pause(): void {
    this.playing = false;
    this.stepping = null;
    this.wake?.();
  }

  /** Pauses, makes the moves that the current line describes, and stops at the next line. */
  step(): void {
    this.pause();
    this.stepping = this.line;
    void this.run();
  }

  /** Pauses, and goes back to the start of the current line, or to the line before if this one has not begun. */
  back(): void {
    this.pause();
    const { game, session } = this.setup;
    const { house, scenario, seed, actions } = session.round;
    if (actions.length === 0 || session.state.complete) return;
    let state = game.start(house, scenario, seed);
    const before = [state];
    for (const action of actions.slice(0, -1)) before.push((state = game.step(state, action)));
    const line = narration(game, state);
    session.rewind(before.findLastIndex((each) => narration(game, each) !== line) + 1);
    this.last = null;
  }

  private get line(): string {
    return narration(this.setup.game, this.setup.session.state);
  }

  private get wanted(): boolean {
    return this.playing || this.stepping === this.line;
  }

  private async run(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const { game, session } = this.setup;
    session.setPaused('paused', false);
    for (let [move] = game.due(session.state); move && this.wanted; [move] = game.due(session.state)) {
      await this.make(move);
    }
    session.setPaused('paused', true);
    this.stepping = null;
    this.busy = false;
  }

  private async make(move: Move): Promise<void> {
    const { game, session, isBrisk, isRoutine, demonstrate } = this.setup;
    const { line } = this;
    const { state } = session;
    // A step back may come while the move is being shown.
    const stillDue = (): boolean => this.wanted && session.state === state;
    const advice = game.advise(session.state);
    const routine = isRoutine?.(advice) ?? false;
    const key = routine ? `${advice.key}/${String(advice.facts?.case)}` : advice.key;
    const inRun = isBrisk(move) && this.last?.type === move.type;
    const sameLine = this.last?.line === line;

    let delay = readingTime(line);
    if (inRun && this.narrated.has(key)) delay = BRISK_MS;
    else if (sameLine || !this.playing) delay = this.playing ? MOVE_MS : 0;
    else if (this.narrated.has(key)) delay = routine ? ROUTINE_MS : delay * FAMILIAR_SHARE;
    await this.sleep(delay / this.speed);

    if (stillDue() && !inRun) await demonstrate(move);
    if (!stillDue()) return;
    this.narrated.add(key);
    this.last = { line, type: move.type };
    if (move.type === 'wait') session.skipWait();
    else session.send(move);
  }

  private sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
