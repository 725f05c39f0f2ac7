import type { LmsConnection } from './lms-connection';

/** The pauses after the first, second and third send in a row that the LMS accepted. The fourth send is the last. */
const PAUSES_MS = [2000, 6000, 50_000];
const AFTER_FAILURE_MS = 10_000;
/**
 * Requests from a closing window may arrive in any order. After this many accepted sends, it is safer not to send
 * again.
 */
const ACCEPTED_ENOUGH = 3;
const TRIES_ON_LEAVING = 3;

/** Sends a result several times, because an LMS may answer "true" to a commit that it then loses. */
export class ResultResender {
  private acceptedInRow = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly lms: LmsConnection,
    private readonly onAnswer: (accepted: boolean) => void,
  ) {}

  /** Records the LMS's answer to a send, and schedules the next one. */
  answered(accepted: boolean): void {
    this.stop();
    this.acceptedInRow = accepted ? this.acceptedInRow + 1 : 0;
    const pause = accepted ? PAUSES_MS[this.acceptedInRow - 1] : AFTER_FAILURE_MS;
    if (pause !== undefined) this.timer = setTimeout(() => this.answered(this.lms.resend()), pause);
    this.onAnswer(accepted);
  }

  /** Sends again, and stops trusting the earlier answers. */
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
