import * as v from 'valibot';
import { time } from '../formats/time';

export const EVIDENCE_VERSION = 1;

const trySchema = v.object({
  skill: v.string(),
  detail: v.optional(v.string()),
  right: v.boolean(),
  /** Null for a slip at something that was not being asked for. */
  ms: v.nullable(time),
});

const sourceSchema = v.variant('kind', [
  v.object({
    kind: v.literal('lesson'),
    lesson: v.string(),
    /** Counts through all of the lesson's items, those that the house has no use for too. */
    item: v.number(),
    passed: v.boolean(),
    last: v.boolean(),
  }),
  v.object({ kind: v.literal('drill'), drill: v.string() }),
  v.object({
    kind: v.literal('round'),
    round: v.string(),
    /** Null unless the round was a fair test: all of the game, dealt from its start with no coach. */
    score: v.nullable(v.number()),
    /** The house that it was dealt in. A score in one house says little of another. */
    house: v.optional(v.string()),
  }),
  v.object({ kind: v.literal('mock'), passed: v.boolean(), house: v.string() }),
]);

const evidenceSchema = v.object({
  version: v.literal(EVIDENCE_VERSION),
  id: v.string(),
  learner: v.string(),
  game: v.string(),
  at: time,
  source: sourceSchema,
  /** Whether a coach was prompting, or the answer had just been seen. */
  coached: v.boolean(),
  uses: v.array(trySchema),
});

/** One use of a skill, and how it went. */
export type Try = v.InferOutput<typeof trySchema>;
export type Source = v.InferOutput<typeof sourceSchema>;

/**
 * What one exercise or round showed. Records are only ever added, so two devices' records merge by id, and all else
 * that is known of a learner is worked out from them. Functions here take them oldest first.
 */
export type Evidence = v.InferOutput<typeof evidenceSchema>;

/** Null for a record that is damaged, or that a newer release wrote. */
export function readEvidence(stored: unknown): Evidence | null {
  const result = v.safeParse(evidenceSchema, stored);
  return result.success ? result.output : null;
}
