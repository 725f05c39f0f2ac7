import * as v from 'valibot';

export const LEARNER_VERSION = 1;
export const MAX_LEARNER_NAME_LENGTH = 40;

const learnerSchema = v.object({
  version: v.literal(LEARNER_VERSION),
  id: v.string(),
  createdAt: v.number(),
  /** Every name that they have had, the current one last, so that a restore can tell which record is newer. */
  names: v.array(v.string()),
  /** The ids of learners who were merged into this one. */
  formerIds: v.exactOptional(v.array(v.string())),
});

export type LearnerRecord = v.InferOutput<typeof learnerSchema>;

/** Null for a record that is damaged, or that a newer release wrote. */
export function readLearner(stored: unknown): LearnerRecord | null {
  const result = v.safeParse(learnerSchema, stored);
  return result.success ? result.output : null;
}
