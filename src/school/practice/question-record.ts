import * as v from 'valibot';
import { markSchema } from '../../formats/round-file';
import { timeSchema } from '../../formats/time';

export const QUESTION_VERSION = 1;
const PREFIX = 'lesson:';
const name = v.pipe(v.string(), v.regex(/^[\w.:-]{1,100}$/));

const questionSchema = v.object({
  /** The key of its idea's heading. */
  title: v.optional(name),
  /** A task that is done by hand has no words of its own. */
  ask: v.optional(v.object({ key: name, facts: v.optional(markSchema.entries.facts) })),
});

/** Which question was asked, in keys, so that the instructor reads it in their own language. */
export type Question = v.InferOutput<typeof questionSchema>;

/** A learner's first answer to one question of a lesson. It is sent as an exercise, and only a school keeps it. */
export const questionRecordSchema = v.object({
  version: v.literal(QUESTION_VERSION),
  id: v.string(),
  at: timeSchema,
  game: v.string(),
  lesson: name,
  question: questionSchema,
  right: v.boolean(),
});

/** The school counts a lesson's questions as one more skill, with this id. */
export function questionsOf(lesson: string): string {
  return PREFIX + lesson;
}

/** Null for a skill of the course. */
export function lessonAskedIn(skill: string): string | null {
  return skill.startsWith(PREFIX) ? skill.slice(PREFIX.length) : null;
}
