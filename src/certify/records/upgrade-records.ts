import * as v from 'valibot';
import { utcDay } from '../../formats/day';
import { appendEvents, mergeHistories, newEvent } from '../../formats/event-history';
import { fingerprintOf } from '../../formats/fingerprint';
import { timeSchema } from '../../formats/time';
import { PURPOSES } from '../exam/exam';
import { newPerson, type PersonRecord } from '../people/person';
import { factsSchema, summaryOf, type Summary } from './result-summary';
import {
  DECISIONS,
  REVIEW_VERSION,
  reviewOf,
  type ReviewEvent,
  type ReviewEventData,
  type ReviewRecord,
} from './supervisor-review';

// Upgrades versions 1 and 2 of the supervisor's records, which stored a state instead of events. Nothing here is random
// or reads a clock, so a device's records and its old backup upgrade to the same thing, and merge without duplicates.

const headerFields = { version: v.picklist([1, 2]), id: v.string(), updatedAt: timeSchema };
const named = { name: v.string(), at: timeSchema };

const oldPersonSchema = v.object({ ...headerFields, version: v.literal(1), name: v.string(), badge: v.string() });

const oldSummarySchema = v.object({
  ...factsSchema.entries,
  ...headerFields,
  purpose: v.optional(v.picklist(PURPOSES), 'certifying'),
  rule: v.optional(factsSchema.entries.rule, 'mean'),
  person: v.string(),
  arrived: v.picklist(['here', 'file']),
  proctored: v.boolean(),
  endedAt: timeSchema,
  signed: v.boolean(),
  held: v.optional(v.boolean(), false),
  unchecked: v.optional(v.boolean(), false),
  beforeSignOff: v.nullish(v.picklist(['passed', 'failed']), null),
});

const oldReviewSchema = v.object({
  ...headerFields,
  notes: v.string(),
  checked: v.array(v.string()),
  waivers: v.array(v.object({ item: v.number(), mark: v.number(), reason: v.string(), at: timeSchema })),
  signOff: v.nullable(v.object({ ...named, afterReset: v.exactOptional(v.object(named)) })),
  events: v.optional(
    v.array(
      v.object({
        kind: v.picklist(DECISIONS),
        reason: v.string(),
        at: timeSchema,
        signedBy: v.exactOptional(v.string()),
      }),
    ),
    [],
  ),
});

type OldSummary = v.InferOutput<typeof oldSummarySchema>;
type OldReview = v.InferOutput<typeof oldReviewSchema>;

export interface Stores {
  readonly people: readonly unknown[];
  readonly summaries: readonly unknown[];
  readonly reviews: readonly unknown[];
}

export interface Upgraded {
  readonly people: PersonRecord[];
  readonly summaries: Summary[];
  readonly reviews: ReviewRecord[];
  /** The records that these take the place of. */
  readonly replaced: ReadonlySet<unknown>;
}

export function isOldPerson(stored: unknown): stored is v.InferOutput<typeof oldPersonSchema> {
  return v.is(oldPersonSchema, stored);
}

export function isOldSummary(stored: unknown): boolean {
  return v.is(oldSummarySchema, stored);
}

/** The old id came from the badge alone. With the name in it too, two people who shared a badge are told apart. */
function upgradePerson({ id: formerId, name, badge, updatedAt }: v.InferOutput<typeof oldPersonSchema>): PersonRecord {
  const id = fingerprintOf({ formerId, name, badge }).slice(0, 20);
  return { ...newPerson(id, { name, badge }, 0), formerId, updatedAt };
}

/** Each fact becomes an event with no predecessor, so it has the same id in every copy that has that fact. */
function eventsOf(
  summary: OldSummary,
  person: string,
  review: Omit<OldReview, keyof typeof headerFields>,
): ReviewEvent[] {
  const { version, arrived, proctored, held, unchecked, endedAt, passed } = summary;
  const beforeSignOff = version === 1 ? (passed ? 'passed' : 'failed') : summary.beforeSignOff;
  const fact = (change: ReviewEventData, at = 0): ReviewEvent => newEvent(change, [], at);
  const dates = { endedAt, satOn: utcDay(endedAt), claimedOn: null, follows: [], turn: 0 };
  const decisions: ReviewEvent[] = [];
  for (const { at, ...decision } of review.events) decisions.push(newEvent(decision, decisions.slice(-1), at));
  const events = mergeHistories([
    [
      fact({ kind: 'filed', arrived, proctored, held, unchecked, beforeSignOff, ...dates }),
      fact({ kind: 'placed', person }),
    ],
    review.notes ? [fact({ kind: 'noted', text: review.notes })] : [],
    review.checked.map((point) => fact({ kind: 'ticked', point, on: true })),
    review.waivers.map(({ at, ...waiver }) => fact({ kind: 'waived', ...waiver }, at)),
    decisions,
  ]);
  if (!review.signOff) return events;
  const { at, ...signOff } = review.signOff;
  return appendEvents<ReviewEventData>(events, [{ kind: 'signed', ...signOff, person, waivers: review.waivers }], at);
}

/** Converts the old records among these to the current versions. `known` are people who were upgraded earlier. */
export function upgradeRecords(stored: Stores, known: readonly PersonRecord[] = []): Upgraded {
  const replaced = new Set<unknown>(stored.people.filter(isOldPerson));
  const people = stored.people.filter(isOldPerson).map(upgradePerson);
  const ids = new Map([...known, ...people].map(({ id, formerId }) => [formerId, id]));
  const oldReviews = new Map<string, { record: unknown; review: OldReview }>();
  for (const record of stored.reviews) {
    const { success, output: review } = v.safeParse(oldReviewSchema, record);
    if (success && !oldReviews.has(review.id)) oldReviews.set(review.id, { record, review });
  }
  const upgraded = stored.summaries.flatMap((record) => {
    const { success, output: old } = v.safeParse(oldSummarySchema, record);
    if (!success) return [];
    const found = oldReviews.get(old.id);
    oldReviews.delete(old.id);
    replaced.add(record).add(found?.record);
    // Where the review is damaged, the summary still shows that someone signed.
    const blank = {
      notes: '',
      checked: [],
      waivers: [],
      events: [],
      signOff: old.signed ? { name: '?', at: old.updatedAt } : null,
    };
    const events = eventsOf(old, ids.get(old.person) ?? old.person, found?.review ?? blank);
    const review: ReviewRecord = { version: REVIEW_VERSION, id: old.id, events };
    return [{ review, summary: summaryOf(v.parse(factsSchema, old), reviewOf(review), old.updatedAt) }];
  });
  return {
    people,
    summaries: upgraded.map((each) => each.summary),
    reviews: upgraded.map((each) => each.review),
    replaced,
  };
}
