import type { Attempt } from '../../certify/attempt/result';
import { sameJson } from '../../formats/same-json';
import type { ExamMove, Seat } from '../../school/room/tablet-routes';

/** All that a tablet needs to go on with an attempt after a reload, with no network. */
export interface KeptAttempt extends Pick<Seat, 'exam' | 'candidate' | 'moves'> {
  readonly version: 1;
  readonly sitting: string;
  readonly seed: string;
  /** How many items have been opened. The last may have no move yet. */
  readonly opened: number;
  /** Work on the table that is not yet confirmed. */
  readonly draft: unknown;
  /** The exam's time, and the device's date, when this was written. */
  readonly elapsed: number;
  readonly savedAt: number;
  /** The exam's time when the attempt stopped on this tablet. */
  readonly end?: number;
}

/** Only the device's date can tell how long the page was closed. It never gives time back. */
export function elapsedSince({ elapsed, savedAt }: KeptAttempt, date: number): number {
  return elapsed + Math.max(0, date - savedAt);
}

/** `moves`, and then the attempt's actions that they do not hold yet. */
export function withNewActions(moves: readonly ExamMove[], { actions, elapsed }: Attempt): readonly ExamMove[] {
  const all = actions.flatMap((list, item) => list.map((action) => ({ item, time: elapsed, action })));
  return all.length > moves.length ? [...moves, ...all.slice(moves.length)] : moves;
}

/** Whether a tablet's moves begin with all of the school's. The school may have corrected their times. */
export function carriesOn(own: readonly ExamMove[], accepted: readonly ExamMove[]): boolean {
  return accepted.every(({ item, action }, i) => own[i]?.item === item && sameJson(own[i].action, action));
}
