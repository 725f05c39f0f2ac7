import * as v from 'valibot';
import { markSchema } from '../../formats/round-file';
import { timeSchema } from '../../formats/time';
import { ENDINGS, gradeOf, type Result } from '../attempt/result';
import { purposeOf, PURPOSES } from '../exam/exam';
import { ruleOf } from '../grading/grade-exam';
import { markMatcher } from '../grading/item-outcome';
import { identitySchema } from '../people/identity';
import { candidateOf } from './match-candidate';
import { filingFields, type Review } from './supervisor-review';

const SUMMARY_VERSION = 3;

/** What a summary takes from the result. `score` and `passed` allow for waived marks. */
export const factsSchema = v.object({
  id: v.string(),
  attempt: v.string(),
  game: v.string(),
  exam: v.string(),
  ending: v.picklist(ENDINGS),
  validMonths: v.pipe(v.number(), v.minValue(0), v.maxValue(1200)),
  purpose: v.picklist(PURPOSES),
  rule: v.picklist(['competence', 'mean']),
  score: v.number(),
  passed: v.boolean(),
  /** Summaries that were made before version 3 lack it. */
  candidate: v.exactOptional(identitySchema),
});

const summarySchema = v.object({
  ...factsSchema.entries,
  ...filingFields,
  version: v.literal(SUMMARY_VERSION),
  updatedAt: timeSchema,
  person: v.string(),
  dated: v.boolean(),
  signed: v.boolean(),
  voided: v.boolean(),
  withdrawn: v.boolean(),
  kept: v.boolean(),
});

/** A result's marks without the waived ones. The class view needs nothing else. */
export const slipsSchema = v.object({ version: v.literal(1), id: v.string(), marks: v.array(markSchema) });

export type SummaryFacts = Readonly<v.InferOutput<typeof factsSchema>>;
/** What lists show of a result. It is computed from the result and its review, and is never edited directly. */
export type Summary = Readonly<v.InferOutput<typeof summarySchema>>;
export type Slips = Readonly<v.InferOutput<typeof slipsSchema>>;

/** False for a record that is damaged, or of another version. */
export function isSummary(stored: unknown): stored is Summary {
  return v.is(summarySchema, stored);
}

export function factsOf(result: Result, { waivers }: Pick<Review, 'waivers'>): SummaryFacts {
  const { fingerprint: id, exam, ending } = result;
  const { score, passed } = gradeOf(result, waivers);
  return {
    ...{ id, ending, score, passed },
    attempt: result.id,
    game: exam.game,
    exam: exam.name,
    validMonths: exam.blueprint.validMonths,
    purpose: purposeOf(exam),
    rule: ruleOf(exam.blueprint),
    candidate: candidateOf(result),
  };
}

export function summaryOf(facts: SummaryFacts, review: Review, updatedAt: number): Summary {
  const { revision, notes, checked, waivers, lateWaivers, events, signOff, ...reviewFacts } = review;
  return { ...facts, ...reviewFacts, signed: signOff !== null, version: SUMMARY_VERSION, updatedAt };
}

export function slipsOf({ fingerprint, outcomes }: Result, { waivers }: Pick<Review, 'waivers'>): Slips {
  const isWaived = markMatcher(waivers);
  const marks = outcomes.flatMap(({ marks }, item) => marks.filter((_, mark) => !isWaived(item, mark)));
  return { version: 1, id: fingerprint, marks: marks as Slips['marks'] };
}
