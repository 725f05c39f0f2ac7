import { batch, signal } from '@preact/signals-core';
import type { Attempt } from '../../certify/attempt/result';
import type { Clock } from '../../engine/clock';
import type { Call } from '../../school/api/client';
import { ApiError } from '../../school/api/route';
import { MAX_MOVES_AT_ONCE, sendMoves, takeSeat, type Seat, type Standing } from '../../school/room/tablet-routes';
import { carriesOn, elapsedSince, withNewActions, type KeptAttempt } from './kept-attempt';

/** How long until the next request, when no move is waiting. */
const WAIT_MS = { start: 1000, running: 5000, result: 2000, signOff: 20_000, retry: 2000 } as const;

export interface RoomLinkSetup {
  readonly person: string;
  readonly sitting: string;
  /** The school's answer, or what `kept` says if it gave none. */
  readonly seat: Seat;
  readonly answered: boolean;
  readonly kept: KeptAttempt | undefined;
  readonly call: Call;
  /** Writes to the device. Undefined removes the record. */
  readonly keep: (kept: KeptAttempt | undefined) => Promise<void>;
  readonly clock: Pick<Clock, 'now' | 'after'>;
  /** When `seat` was read, by `clock`. */
  readonly seatedAt: number;
}

/** What a tablet goes on with when the school does not answer. */
export function seatFrom(kept: KeptAttempt, date: number): Seat {
  return {
    ...kept,
    stage: 'running',
    accepted: 0,
    moves: [],
    elapsed: elapsedSince(kept, date),
    result: null,
    status: null,
  };
}

/** Whether sending the same again can never work. No network, a full disk and a clock that is ahead all pass. */
export function isFinal({ status }: ApiError): boolean {
  return status >= 400 && status < 500 && ![408, 409, 429].includes(status);
}

/** One tablet's side of an exam in a room. It keeps each move on the device, sends it, and follows the school's clock. */
export class RoomLink {
  readonly seat;
  /** What the table starts from. It is null while no table should be shown. */
  readonly table = signal<KeptAttempt | null>(null);
  /** Why the last request failed. */
  readonly trouble = signal<ApiError | null>(null);
  readonly saving = signal(true);
  /** How many of this tablet's moves the school does not have. */
  readonly unsent = signal(0);
  private kept: KeptAttempt | undefined;
  /** The latest record whose write has finished. Nothing else is sent. */
  private written: KeptAttempt | undefined;
  private accepted = 0;
  /** When the attempt began, by `clock`. */
  private startedAt: number;
  private needsSeat: boolean;
  private asking = false;
  private busy = false;
  private stopped = true;
  private cancelWait: (() => void) | undefined;

  constructor(private readonly setup: RoomLinkSetup) {
    this.seat = signal(setup.seat);
    this.kept = this.written = setup.kept;
    this.startedAt = setup.seatedAt - setup.seat.elapsed;
    this.needsSeat = !setup.answered;
    this.adopt(setup.seat);
  }

  /** The exam's time. The device's date has no part in it. */
  readonly elapsed = (): number => this.setup.clock.now() - this.startedAt;

  start(): void {
    this.stopped = false;
    this.sendNow();
  }

  stop(): void {
    this.stopped = true;
    this.cancelWait?.();
  }

  /** Asks the supervisor to let the attempt go on here. */
  askForSeat(): void {
    this.asking = this.needsSeat = true;
    this.sendNow();
  }

  record(attempt: Attempt, draft: unknown): void {
    if (!this.kept || !this.table.peek()) return;
    this.keep({ ...this.kept, draft, opened: attempt.actions.length, moves: withNewActions(this.kept.moves, attempt) });
  }

  finish(attempt: Attempt): void {
    if (!this.kept || !this.table.peek()) return;
    this.keep({ ...this.kept, moves: withNewActions(this.kept.moves, attempt), end: attempt.elapsed });
    this.table.value = null;
  }

  /** After the school has refused a move: gives up those that it does not have, and goes on from the last that it has. */
  dropUnsent(): void {
    this.forget();
    this.needsSeat = true;
    this.sendNow();
  }

  readonly sendNow = (): void => {
    if (this.stopped || this.busy) return;
    this.cancelWait?.();
    this.busy = true;
    void this.exchange().then((wait) => {
      this.busy = false;
      if (wait !== null && !this.stopped) this.cancelWait = this.setup.clock.after(wait, this.sendNow);
    });
  };

  private keep(changed: Omit<KeptAttempt, 'elapsed' | 'savedAt'>): void {
    const kept = (this.kept = { ...changed, elapsed: this.elapsed(), savedAt: Date.now() });
    this.unsent.value = kept.moves.length - this.accepted;
    // A device that cannot store a move still sends it. Each write holds the whole attempt, and makes up for the last.
    const settle = (saved: boolean): void => {
      this.saving.value = saved;
      // The school's moves may have taken the place of this tablet's meanwhile.
      if (!this.kept || this.kept.moves[kept.moves.length - 1] !== kept.moves.at(-1)) return;
      this.written = kept;
      if (this.hasNews && !this.trouble.peek()) this.sendNow();
    };
    this.setup.keep(kept).then(
      () => settle(true),
      () => settle(false),
    );
  }

  /** The attempt is over. Moves that the school never got exist nowhere else, so they stay until the next exam. */
  private putAway(): void {
    if (this.unsent.peek() === 0) this.forget();
    else if (this.kept && this.kept.end === undefined)
      this.keep({ ...this.kept, end: this.kept.moves.at(-1)?.time ?? 0 });
  }

  private forget(): void {
    if (this.kept) this.setup.keep(undefined).catch(() => undefined);
    this.kept = this.written = undefined;
  }

  private get hasNews(): boolean {
    const { written } = this;
    if (!written || this.seat.peek().stage !== 'running') return false;
    return written.moves.length > this.accepted || written.end !== undefined;
  }

  /** One request. Gives the time until the next, or null if there is no more to say. */
  private async exchange(): Promise<number | null> {
    try {
      await (this.needsSeat ? this.fetchSeat() : this.deliver());
      this.trouble.value = null;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === 'moveChanged') this.needsSeat = true;
      this.trouble.value = error;
      if (!isFinal(error)) return WAIT_MS.retry;
      this.table.value = null;
      return null;
    }
    const { stage } = this.seat.peek();
    if (this.needsSeat || this.hasNews) return 0;
    if (stage === 'closed') return null;
    if (stage === 'filed') {
      this.needsSeat = true;
      return WAIT_MS.signOff;
    }
    if (stage === 'ended') return WAIT_MS.result;
    return stage === 'running' ? WAIT_MS.running : WAIT_MS.start;
  }

  private async fetchSeat(): Promise<void> {
    const { call, person, sitting, clock } = this.setup;
    const sentAt = clock.now();
    const seat = await call(takeSeat, { params: { person }, body: { sitting, ask: this.asking } });
    this.asking = this.needsSeat = false;
    this.followClock(seat, sentAt);
    this.adopt(seat);
  }

  private async deliver(): Promise<void> {
    const { call, person, sitting, clock } = this.setup;
    const own = this.seat.peek().stage === 'running' ? this.written : undefined;
    const from = this.accepted;
    const moves = own?.moves.slice(from, from + MAX_MOVES_AT_ONCE) ?? [];
    const end = own?.end !== undefined && from + moves.length === own.moves.length && { end: own.end };
    const sentAt = clock.now();
    const standing = await call(sendMoves, { params: { person }, body: { sitting, from, moves, ...end } });
    this.followClock(standing, sentAt);
    const seat = { ...this.seat.peek(), ...standing };
    // Moves that this tablet has not sent were made on another, or in another tab.
    const overtaken = standing.stage === 'running' && standing.accepted > from + moves.length;
    if (standing.stage === 'filed' || overtaken) this.needsSeat = true;
    else if (standing.stage !== this.seat.peek().stage) this.adopt({ ...seat, moves: [] });
    else this.acknowledge(standing.accepted);
  }

  /** The school read its clock at some moment between the request and the reply. */
  private followClock({ elapsed, seed }: Standing, sentAt: number): void {
    if (seed === null) return;
    const latest = this.setup.clock.now() - elapsed;
    const running = this.seat.peek().stage === 'running';
    this.startedAt = running ? Math.min(latest, Math.max(this.startedAt, sentAt - elapsed)) : latest;
  }

  private acknowledge(accepted: number): void {
    this.accepted = accepted;
    if (this.kept) this.unsent.value = Math.max(0, this.kept.moves.length - accepted);
  }

  /** Goes on with this tablet's own moves if they follow from the school's, and otherwise with the school's. */
  private adopt(seat: Seat): void {
    const { stage, seed, exam, candidate, moves } = seat;
    batch(() => {
      this.seat.value = seat;
      this.acknowledge(seat.accepted);
      if (seed === null) {
        this.table.value = null;
        if (stage !== 'elsewhere' && stage !== 'asking') this.putAway();
      } else if (this.kept?.seed === seed && carriesOn(this.kept.moves, moves)) {
        if (this.kept.end === undefined) this.table.value ??= this.kept;
      } else {
        this.keep({ version: 1, sitting: this.setup.sitting, exam, candidate, seed, moves, opened: 0, draft: null });
        this.table.value = this.written = this.kept as KeptAttempt;
      }
    });
  }
}
