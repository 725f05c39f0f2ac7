import { Refusal } from '../engine/refusal';
import type { Review, ReviewEvent, Summary } from './records';
import { gradeOf, type Result } from './result';

/** Everything about one result. */
export interface Dossier {
  readonly result: Result;
  readonly summary: Summary;
  readonly review: Review;
}

/** `person` files the result under someone else. */
export type ReviewChange =
  | Partial<Pick<Review, 'notes' | 'checked' | 'waivers'> & { person: string }>
  | { readonly signedBy: string; readonly afterReset?: { readonly name: string; readonly at: number } | null }
  | { readonly event: ReviewEvent['kind']; readonly reason?: string };

/** A certificate ends only by its date or with a reason, so nothing that would undo its sign-off may be changed. */
export function isSealed({ signed, passed, purpose, unchecked }: Summary): boolean {
  return signed && passed && purpose === 'certifying' && !unchecked;
}

const AFTER: Readonly<Record<ReviewEvent['kind'], Partial<Summary>>> = {
  accepted: { held: false },
  voided: { voided: true },
  restored: { voided: false },
  withdrawn: { withdrawn: true, signed: false },
  kept: { kept: true },
};

function changed({ summary, review }: Dossier, change: ReviewChange, at: number): [Partial<Summary>, Partial<Review>] {
  if ('event' in change) {
    const { event: kind, reason = '' } = change;
    if ((kind === 'voided' || kind === 'withdrawn') && !reason.trim()) throw new Refusal('noReason');
    const undone = kind === 'withdrawn' && review.signOff ? { signedBy: review.signOff.name } : {};
    const events = [...review.events, { kind, reason, at, ...undone }];
    return [AFTER[kind], { events, ...(kind === 'withdrawn' && { signOff: null }) }];
  }
  if ('signedBy' in change) {
    if (summary.held || summary.voided) throw new Refusal('notSignable');
    const reset = change.afterReset && { afterReset: { name: change.afterReset.name, at: change.afterReset.at } };
    return [{ signed: true, withdrawn: false }, { signOff: { name: change.signedBy, at, ...reset } }];
  }
  if (isSealed(summary)) throw new Refusal('sealed');
  // A sign-off covers the review as it stood, so any other change withdraws it.
  const { person = summary.person, ...content } = change;
  return [
    { person, signed: false },
    { ...content, signOff: null },
  ];
}

/** A result's records after one change by the supervisor. Throws a Refusal at one that may not be made. */
export function reviewed(before: Dossier, change: ReviewChange, at: number): Dossier {
  const [inSummary, inReview] = changed(before, change, at);
  const review = { ...before.review, ...inReview, updatedAt: at };
  const { score, passed } = gradeOf(before.result, review.waivers);
  const summary = { ...before.summary, ...inSummary, score, passed, updatedAt: at, reviewedAt: at };
  return { result: before.result, summary, review };
}
