import * as v from 'valibot';
import { HELP_KINDS } from '../engine/hint';
import { SEVERITIES } from '../engine/mark';
import { timeSchema } from './time';

export const ROUND_RECORD_VERSION = 1;

export const helpSchema = v.array(
  v.object({
    kind: v.picklist(HELP_KINDS),
    duty: v.string(),
    step: v.string(),
    problem: v.string(),
    action: v.number(),
  }),
);

// Only what a list of rounds shows is checked here. The game checks the rest of the file when the round is opened.
export const roundRecordSchema = v.object({
  version: v.literal(ROUND_RECORD_VERSION),
  id: v.string(),
  learner: v.string(),
  /** Counts this learner's rounds from 1. */
  number: v.number(),
  /** The mode and the other choices that the round was started with. */
  settings: v.record(v.string(), v.string()),
  /** The query that opens this round afresh. */
  link: v.string(),
  startedAt: timeSchema,
  finishedAt: v.nullable(timeSchema),
  /** Milliseconds of table time. */
  elapsed: timeSchema,
  /** The table's unconfirmed work. */
  draft: v.unknown(),
  /**
   * The round that this one was taken over from in a replay, how many of its actions were kept, and the mark that it
   * was taken over for. The scorecard checks the mark.
   */
  takenOver: v.optional(
    v.object({ round: v.string(), number: v.number(), action: v.number(), slip: v.optional(v.unknown()) }),
  ),
  /** The hints and Show me that were taken. Only a Guided round has any, and it counts as coached with or without. */
  help: v.optional(helpSchema),
  file: v.looseObject({
    game: v.string(),
    seed: v.string(),
    actions: v.array(v.looseObject({ type: v.string() })),
    marks: v.array(v.looseObject({ severity: v.picklist(SEVERITIES) })),
  }),
});
