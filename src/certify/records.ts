import * as v from 'valibot';
import { PURPOSES, type Exam } from './exam';
import { ENDINGS, type Result } from './result';
import { markSchema } from '../formats/round-file';
import { time } from '../formats/time';

export const CERTIFY_VERSION = 1;
/** Of a summary and a review. */
export const REVIEW_VERSION = 2;

const stamp = { version: v.literal(CERTIFY_VERSION), id: v.string(), updatedAt: time };
const place = { item: v.number(), mark: v.number() };

export const personSchema = v.object({
  ...stamp,
  name: v.string(),
  badge: v.string(),
  /** `keyOf` the person, by which a result finds them. */
  key: v.string(),
});

// Only what a list shows is checked here. The game checks the rest of an exam, or of a result, when it is opened.
export const examRecordSchema = v.object({
  ...stamp,
  exam: v.looseObject({
    id: v.string(),
    name: v.string(),
    game: v.string(),
    house: v.looseObject({ name: v.string() }),
    blueprint: v.looseObject({ minutes: v.number(), passMark: v.number() }),
  }),
});

/** A result, its summary, its slips and its review all have the result's fingerprint as their id. */
export const resultRecordSchema = v.object({ ...stamp, result: v.looseObject({ fingerprint: v.string() }) });

const firstSummarySchema = v.object({
  ...stamp,
  person: v.string(),
  attempt: v.string(),
  game: v.string(),
  exam: v.string(),
  /** How it came to this device. Nothing in a result can set this. */
  arrived: v.picklist(['here', 'file']),
  proctored: v.boolean(),
  endedAt: time,
  ending: v.picklist(ENDINGS),
  validMonths: v.number(),
  score: v.number(),
  passed: v.boolean(),
  signed: v.boolean(),
  /** The `updatedAt` of its review, or 0 while it has none. */
  reviewedAt: time,
});

/** All that a list needs of a result. `score` and `passed` allow for waived marks. */
const summarySchema = v.object({
  ...firstSummarySchema.entries,
  version: v.literal(REVIEW_VERSION),
  purpose: v.picklist(PURPOSES),
  rule: v.picklist(['competence', 'mean']),
  /** It came from an exam that is not this supervisor's, and they have not accepted it yet. */
  held: v.boolean(),
  /** An earlier judge gave its marks, and today's would not pass it. */
  unchecked: v.boolean(),
  voided: v.boolean(),
  withdrawn: v.boolean(),
  /** The supervisor has seen this fail, and let the earlier certificate stand. */
  kept: v.boolean(),
  /** How it stood when it was a version 1 summary, under which a pass needed no sign-off. */
  beforeSignOff: v.nullable(v.picklist(['passed', 'failed'])),
});

export const UNDECIDED = { held: false, unchecked: false, voided: false, withdrawn: false, kept: false } as const;

/** Null for a record that is damaged, or that a newer release wrote. */
export function readSummary(stored: unknown): Summary | null {
  if (v.is(summarySchema, stored)) return stored;
  if (!v.is(firstSummarySchema, stored)) return null;
  const beforeSignOff = stored.passed ? 'passed' : 'failed';
  return { ...stored, ...UNDECIDED, version: REVIEW_VERSION, purpose: 'certifying', rule: 'mean', beforeSignOff };
}

/** The marks of a result that stand, which is all that the class view needs. */
export const slipsSchema = v.object({ ...stamp, reviewedAt: time, marks: v.array(markSchema) });

const named = { name: v.string(), at: time };

const firstReviewSchema = v.object({
  ...stamp,
  notes: v.string(),
  /** The points of the live table test that were seen done. */
  checked: v.array(v.string()),
  waivers: v.array(v.object({ ...place, reason: v.string(), at: time })),
  signOff: v.nullable(v.object(named)),
});

const eventSchema = v.object({
  kind: v.picklist(['accepted', 'voided', 'restored', 'withdrawn', 'kept']),
  reason: v.string(),
  at: time,
  /** Whose sign-off a withdrawal undid. */
  signedBy: v.optional(v.string()),
});

const reviewSchema = v.object({
  ...firstReviewSchema.entries,
  version: v.literal(REVIEW_VERSION),
  /** `afterReset` is a reset of the PIN that was made with no recovery code, before this sign-off. */
  signOff: v.nullable(v.object({ ...named, afterReset: v.optional(v.object(named)) })),
  /** Oldest first. */
  events: v.array(eventSchema),
});

export function readReview(stored: unknown): Review | null {
  if (v.is(reviewSchema, stored)) return stored;
  return v.is(firstReviewSchema, stored) ? { ...stored, version: REVIEW_VERSION, events: [] } : null;
}

export type Person = Readonly<v.InferOutput<typeof personSchema>>;
export type Summary = Readonly<v.InferOutput<typeof summarySchema>>;
export type Slips = Readonly<v.InferOutput<typeof slipsSchema>>;
export type Review = Readonly<v.InferOutput<typeof reviewSchema>>;
export type ReviewEvent = v.InferOutput<typeof eventSchema>;
export type Stamp = Pick<Person, keyof typeof stamp>;
export type ExamRecord = Stamp & { readonly exam: Exam };
export type ResultRecord = Stamp & { readonly result: Result };

export function stamped(id: string): Stamp {
  return { version: CERTIFY_VERSION, id, updatedAt: Date.now() };
}
