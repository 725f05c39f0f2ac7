import * as v from 'valibot';
import type { Facts } from '../../engine/phrase';
import { timeSchema } from '../../formats/time';
import { LEARNERS, MB, route } from '../api/route';
import { idSchema } from '../api/session';

export const MAX_PRACTICE_BATCH = 200;

const practiceSchema = v.object({
  kind: v.picklist(['round', 'exercise', 'evidence']),
  id: idSchema,
  /** It is checked by itself, so that one bad record does not sink its batch. */
  record: v.unknown(),
});

/** A record that a tablet made. Its kind and its id together are unique for one person. */
export type PracticeRecord = v.InferOutput<typeof practiceSchema>;
export type PracticeKey = Pick<PracticeRecord, 'kind' | 'id'>;

export function keyOf({ kind, id }: PracticeKey): string {
  return `${kind}/${id}`;
}

export interface PracticeReceipt {
  /** These are on the school's disk, from now or from before. */
  readonly accepted: readonly PracticeKey[];
  readonly refused: readonly (PracticeKey & { readonly code: string; readonly facts: Facts })[];
}

export const sendPractice = route({
  method: 'POST',
  path: '/api/people/:person/practice',
  summary: 'Adds a learner’s rounds, exercises and practice results. Sending one twice changes nothing.',
  roles: LEARNERS,
  body: v.object({
    records: v.pipe(v.array(practiceSchema), v.maxLength(MAX_PRACTICE_BATCH)),
    /** The tablet's clock as it sends. With it, the school corrects the times of a tablet whose clock is wrong. */
    clock: v.optional(timeSchema),
  }),
  limit: 4 * MB,
}).returns<PracticeReceipt>();

export const fetchPractice = route({
  method: 'GET',
  path: '/api/people/:person/practice',
  summary: 'Gives the next page of a learner’s rounds and practice results, for their other devices.',
  roles: LEARNERS,
  query: v.object({ after: v.optional(v.pipe(v.string(), v.regex(/^\d{1,9}$/)), '0') }),
}).returns<{ readonly records: readonly PracticeRecord[]; readonly cursor: number; readonly more: boolean }>();
