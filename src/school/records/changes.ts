import * as v from 'valibot';
import { LIVE_TEST, LONGEST_NOTES, LONGEST_REASON } from '../../certify/observation/live-test';
import { DECISIONS } from '../../certify/records/supervisor-review';
import { integerSchema } from '../../engine/integer-schema';
import { SEVERITIES } from '../../engine/mark';
import { badgeSchema, nameSchema, revisionSchema, textUpTo } from '../access/fields';
import { idSchema } from '../api/session';

export const identitySchema = v.object({ name: nameSchema, badge: badgeSchema });

const reason = textUpTo(LONGEST_REASON);
const place = integerSchema(0, 1_000_000);
/** When two supervisors write at once, both texts are kept. So notes can outgrow their field. */
const notes = textUpTo(4 * LONGEST_NOTES);
const word = textUpTo(100);

const liveTestChanges = [
  v.object({ notes, was: notes }),
  v.object({ point: v.pipe(v.string(), v.values(LIVE_TEST)), on: v.boolean() }),
] as const;

/** A `ReviewChange`, but for a sign-off: that has a route of its own, and takes no name. */
export const reviewChangeSchema = v.union([
  ...liveTestChanges,
  v.object({ waive: v.object({ item: place, mark: place }), reason: v.nullable(reason) }),
  v.object({ person: idSchema }),
  v.object({ satOn: textUpTo(10) }),
  v.object({ event: v.picklist(DECISIONS), reason: v.exactOptional(reason) }),
]);

/** An `ObservedChange`, whose decision takes no name. */
export const observedChangeSchema = v.union([
  ...liveTestChanges,
  v.object({
    slip: v.object({
      ...{ step: word, mark: word, case: word, criterion: word, competence: word },
      severity: v.picklist(SEVERITIES),
      shared: v.boolean(),
    }),
  }),
  v.object({ roundDone: v.literal(true) }),
  v.object({ undo: idSchema }),
  v.object({ decide: v.object({ passed: v.boolean(), reason, revision: revisionSchema }) }),
  v.object({ withdraw: reason }),
]);
