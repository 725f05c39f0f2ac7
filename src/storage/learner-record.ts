import * as v from 'valibot';
import { beginsWith } from '../formats/same';

export const LEARNER_VERSION = 1;
export const MAX_NAME_LENGTH = 40;

const learnerSchema = v.object({
  version: v.literal(LEARNER_VERSION),
  id: v.string(),
  createdAt: v.number(),
  /** Every name that they have had, the present one last, so that a restore can tell which record is further on. */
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

/** One learner's names from two devices. Where each renamed them without knowing of the other, the name here stays. */
export function mergedNames(here: readonly string[], there: readonly string[]): string[] {
  if (beginsWith(here, there)) return [...here];
  if (beginsWith(there, here)) return [...there];
  const known = new Set(here);
  const fresh = there.filter((name) => !known.has(name));
  const present = here.at(-1) as string;
  const movedOn = there.includes(present) && fresh.at(-1) === there.at(-1);
  return movedOn ? [...here, ...fresh] : [...here.slice(0, -1), ...fresh, present];
}
