import { InputError } from '../engine/input-error';
import { FIRST_DAY, isDay, localDay, type Day } from '../formats/day';
import { datesAtFiling } from './dates';
import { appendEvents } from '../formats/event-history';
import type { MarkRef } from './outcome';
import type { Result } from './result';
import {
  reviewOf,
  signOffsIn,
  type DECISIONS,
  type FilingFacts,
  type Review,
  type ReviewEvent,
  type ReviewEventData,
} from './review';
import { factsOf, summaryOf, type Summary } from './summary';

/** Everything about one result. */
export interface Dossier {
  readonly result: Result;
  readonly summary: Summary;
  readonly review: Review;
}

/** One thing that a supervisor does with a result. */
export type ReviewChange =
  | { readonly notes: string; readonly was: string }
  | { readonly point: string; readonly on: boolean }
  /** A null reason takes the waiver back. */
  | { readonly waive: MarkRef; readonly reason: string | null }
  | { readonly person: string }
  | { readonly satOn: Day }
  /** It is refused if the review has changed since `revision`, as the signer has then not seen what they sign. */
  | {
      readonly signedBy: string;
      readonly revision: number;
      readonly afterReset?: { readonly name: string; readonly at: number } | null;
    }
  | { readonly event: (typeof DECISIONS)[number]; readonly reason?: string };

/** How a result comes to be filed. */
export interface FilingOptions extends Partial<Pick<FilingFacts, 'held' | 'unchecked'>> {
  readonly arrived: FilingFacts['arrived'];
  /** Whom the supervisor chose from the roster to sit it. */
  readonly person?: string | undefined;
}

/** A certificate ends only by its date or with a reason, so nothing that would undo its sign-off may be changed. */
export function isSealed({ signed, passed, purpose, unchecked }: Summary): boolean {
  return signed && passed && purpose === 'certifying' && !unchecked;
}

function filedResultOf(result: Result, events: readonly ReviewEvent[], at: number): Dossier {
  const review = reviewOf({ events });
  return { result, review, summary: summaryOf(factsOf(result, review), review, at) };
}

/**
 * A result as it is filed. `others` are the results of `person`, who is left out until it is placed. `before` is its
 * review, if it has come once already.
 */
export function fileResult(
  result: Result,
  { arrived, held = false, unchecked = false, person }: FilingOptions,
  others: readonly Summary[],
  now: number,
  before?: Review,
): Dossier {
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
  // What another tab has written meanwhile is kept above it.
  const unseen = review.notes !== change.was && !change.notes.includes(review.notes);
  return { kind: 'noted', text: unseen ? `${review.notes}\n\n${change.notes}` : change.notes };
}

function eventsFor({ summary, review }: Dossier, change: ReviewChange, now: number): ReviewEventData[] {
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
  if (isSealed(summary)) throw new InputError('sealed');
  // A sign-off covers the review as it stood, so any other change undoes it.
  const signOffs = signOffsIn(review.events).map(({ id }) => id);
  return [editEventFor(review, change), ...(signOffs.length > 0 ? [{ kind: 'unsigned', signOffs } as const] : [])];
}

/** A result's records after one change by the supervisor. Throws an InputError at one that may not be made. */
export function applyReviewChange(before: Dossier, change: ReviewChange, now: number): Dossier {
  return filedResultOf(before.result, appendEvents(before.review.events, eventsFor(before, change, now), now), now);
}
