import * as v from 'valibot';
import type { Exam } from '../certify/exam';
import { ENDINGS, type Result } from '../certify/result';
import { markSchema } from './round-file';
import { time } from './time';

export const CERTIFY_VERSION = 1;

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

/** All that a list needs of a result. `score` and `passed` allow for waived marks. */
export const summarySchema = v.object({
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

/** The marks of a result that stand, which is all that the class view needs. */
export const slipsSchema = v.object({ ...stamp, reviewedAt: time, marks: v.array(markSchema) });

export const reviewSchema = v.object({
  ...stamp,
  notes: v.string(),
  /** The points of the live table test that were seen done. */
  checked: v.array(v.string()),
  waivers: v.array(v.object({ ...place, reason: v.string(), at: time })),
  signOff: v.nullable(v.object({ name: v.string(), at: time })),
});

export type Person = Readonly<v.InferOutput<typeof personSchema>>;
export type Summary = Readonly<v.InferOutput<typeof summarySchema>>;
export type Slips = Readonly<v.InferOutput<typeof slipsSchema>>;
export type Review = Readonly<v.InferOutput<typeof reviewSchema>>;
export type Stamp = Pick<Person, keyof typeof stamp>;
export type ExamRecord = Stamp & { readonly exam: Exam };
export type ResultRecord = Stamp & { readonly result: Result };

export function stamped(id: string): Stamp {
  return { version: CERTIFY_VERSION, id, updatedAt: Date.now() };
}
