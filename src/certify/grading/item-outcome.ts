import * as v from 'valibot';
import { integerSchema } from '../../engine/integer-schema';
import { MAX_ACTIONS } from '../../engine/limits';
import type { Mark } from '../../engine/mark';
import type { CriterionTally } from '../../engine/rubric';
import { markSchema } from '../../formats/round-file';

/** How one item of a paper went. */
export interface ItemOutcome {
  readonly kind: string;
  /** One of several short items that together make a part. */
  readonly quick: boolean;
  readonly complete: boolean;
  readonly marks: readonly Mark[];
  /** Only in an exam that is graded by competence. */
  readonly tallies?: readonly CriterionTally[];
  /** For a second look, the criterion that it tests. */
  readonly look?: string;
}

/** Identifies a mark by its item, and its index among that item's marks. */
export interface MarkRef {
  readonly item: number;
  readonly mark: number;
}

export function countMarks(outcomes: readonly Pick<ItemOutcome, 'marks'>[]): number {
  return outcomes.reduce((sum, { marks }) => sum + marks.length, 0);
}

/** A constant-time test of whether a mark is in `refs`. */
export function markMatcher(refs: readonly MarkRef[]): (item: number, mark: number) => boolean {
  const names = new Set(refs.map(({ item, mark }) => `${item} ${mark}`));
  return (item, mark) => names.size > 0 && names.has(`${item} ${mark}`);
}

const name = v.pipe(v.string(), v.maxLength(100));
const count = integerSchema(0, MAX_ACTIONS);
const MAX_TALLIES = 200;

const tallySchema = v.object({
  competence: name,
  criterion: name,
  situation: name,
  chances: count,
  unreached: count,
  slips: v.array(v.object({ mark: count, duty: name })),
});

export const outcomeSchema: v.GenericSchema<unknown, ItemOutcome> = v.object({
  kind: name,
  quick: v.boolean(),
  complete: v.boolean(),
  marks: v.array(markSchema),
  tallies: v.exactOptional(v.pipe(v.array(tallySchema), v.maxLength(MAX_TALLIES))),
  look: v.exactOptional(name),
});
