import type { Lms } from './lms';

/** The pause after the first, second and third sending in a row that the system accepted. There is no fifth. */
const PAUSES_MS = [2000, 6000, 50_000];
const AFTER_FAILURE_MS = 10_000;
/** A closing window's requests may arrive in any order, so a result accepted this often is safer left alone. */
const ACCEPTED_ENOUGH = 3;
const TRIES_ON_LEAVING = 3;

/** Sends a result several times, as a system may answer "true" to a commit that it lost. */
export class ResultResender {
  private acceptedInRow = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly lms: Lms,
    private readonly onAnswer: (accepted: boolean) => void,
  ) {}

  /** Takes the system's answer to a sending, and plans the next. */
  answered(accepted: boolean): void {
    this.stop();
    this.acceptedInRow = accepted ? this.acceptedInRow + 1 : 0;
    const pause = accepted ? PAUSES_MS[this.acceptedInRow - 1] : AFTER_FAILURE_MS;
    if (pause !== undefined) this.timer = setTimeout(() => this.answered(this.lms.resend()), pause);
    this.onAnswer(accepted);
  }

  /** There is reason to doubt every answer so far. */
  restart(): void {
    this.acceptedInRow = 0;
    this.answered(this.lms.resend());
  }

  leave(): void {
    this.stop();
    if (this.acceptedInRow >= ACCEPTED_ENOUGH) return;
    for (let tries = 0; tries < TRIES_ON_LEAVING; tries++) if (this.lms.resend()) return;
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
