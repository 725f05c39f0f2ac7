import { InputError } from '../../engine/input-error';
import { FIRST_DAY, isDay, localDay, type Day } from '../../formats/day';
import { appendEvents } from '../../formats/event-history';
import type { Result } from '../attempt/result';
import type { MarkRef } from '../grading/item-outcome';
import { notesOver, type LiveTestChange } from '../observation/live-test';
import { datesAtFiling } from './result-dates';
import { factsOf, summaryOf, type Summary } from './result-summary';
import {
  reviewOf,
  signOffsIn,
  type DECISIONS,
  type FilingFacts,
  type Review,
  type ReviewEvent,
  type ReviewEventData,
} from './supervisor-review';

/** A result, with its summary and the supervisor's review of it. */
export interface FiledResult {
  readonly result: Result;
  readonly summary: Summary;
  readonly review: Review;
}

/** One thing that a supervisor does with a result. */
export type ReviewChange =
  | LiveTestChange
  /** A null reason takes the waiver back. */
  | { readonly waive: MarkRef; readonly reason: string | null }
  | { readonly person: string }
  | { readonly satOn: Day }
  /** Rejected if the review has changed since `revision`, because the signer has not seen the change. */
  | {
      readonly signedBy: string;
      readonly revision: number;
      readonly afterReset?: { readonly name: string; readonly at: number } | null;
    }
  | { readonly event: (typeof DECISIONS)[number]; readonly reason?: string };

export interface FilingOptions extends Partial<Pick<FilingFacts, 'held' | 'unchecked'>> {
  readonly arrived: FilingFacts['arrived'];
  /** The person whom the supervisor chose from the roster for this attempt. */
  readonly person?: string | undefined;
}

/**
 * A certificate may end only by expiring or by being withdrawn with a reason. So any edit that would undo its sign-off
 * is blocked.
 */
export function isLocked({ signed, passed, purpose, unchecked }: Summary): boolean {
  return signed && passed && purpose === 'certifying' && !unchecked;
}

function filedResultOf(result: Result, events: readonly ReviewEvent[], at: number): FiledResult {
  const review = reviewOf({ events });
  return { result, review, summary: summaryOf(factsOf(result, review), review, at) };
}

/**
 * Files a result. `person` is absent if it belongs to no one yet, and `others` are that person's results. `before` is
 * its review, if it was filed before.
 */
export function fileResult(
  result: Result,
  { arrived, held = false, unchecked = false, person }: FilingOptions,
  others: readonly Summary[],
  now: number,
  before?: Review,
): FiledResult {
  const inGame = others.filter(({ game }) => game === result.exam.game);
  const filing: ReviewEventData = {
    ...{ kind: 'filed', arrived, held, unchecked, beforeSignOff: null },
    ...datesAtFiling(result, arrived, inGame, now),
    proctored: arrived === 'here' && result.sitting === 'supervised',
  };
  return filedResultOf(
    result,
    appendEvents<ReviewEventData>(before?.events ?? [], person ? [filing, { kind: 'placed', person }] : [filing], now),
    now,
  );
}

function editEventFor(
  review: Review,
  change: Exclude<ReviewChange, { event: unknown } | { signedBy: unknown } | { satOn: unknown }>,
): ReviewEventData {
  if ('person' in change) return { kind: 'placed', person: change.person };
  if ('point' in change) return { kind: 'ticked', point: change.point, on: change.on };
  if ('waive' in change)
    return { kind: 'waived', item: change.waive.item, mark: change.waive.mark, reason: change.reason };
  return { kind: 'noted', text: notesOver(review.notes, change) };
}

function eventsFor({ summary, review }: FiledResult, change: ReviewChange, now: number): ReviewEventData[] {
  if ('event' in change) {
    const { event: kind, reason = '' } = change;
    if ((kind === 'voided' || kind === 'withdrawn') && !reason.trim()) throw new InputError('noReason');
    return [{ kind, reason, ...(kind === 'withdrawn' && review.signOff && { signedBy: review.signOff.name }) }];
  }
  if ('satOn' in change) {
    const { satOn: day } = change;
    if (!isDay(day) || day < FIRST_DAY || day > localDay(now)) throw new InputError('unlikelyDay');
    return [{ kind: 'dated', day }];
  }
  if ('signedBy' in change) {
    if (summary.held || summary.voided || !summary.person) throw new InputError('notSignable');
    if (change.revision !== review.revision) throw new InputError('stale');
    const reset = change.afterReset && { afterReset: { name: change.afterReset.name, at: change.afterReset.at } };
    return [{ kind: 'signed', name: change.signedBy, person: review.person, waivers: [...review.waivers], ...reset }];
  }
  if (isLocked(summary)) throw new InputError('sealed');
  // A sign-off covers the review as it was then, so any other change undoes it.
  const signOffs = signOffsIn(review.events).map(({ id }) => id);
  return [editEventFor(review, change), ...(signOffs.length > 0 ? [{ kind: 'unsigned', signOffs } as const] : [])];
}

/** Applies one change by the supervisor. Throws an InputError if the change is not allowed. */
export function applyReviewChange(before: FiledResult, change: ReviewChange, now: number): FiledResult {
  return filedResultOf(before.result, appendEvents(before.review.events, eventsFor(before, change, now), now), now);
}
