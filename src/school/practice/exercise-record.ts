import * as v from 'valibot';
import type { Span } from '../../engine/excerpt';
import type { Game } from '../../engine/game';
import type { Help } from '../../engine/hint';
import { integerSchema } from '../../engine/integer-schema';
import type { Round } from '../../engine/round';
import { writeRound } from '../../formats/round-file';
import { helpSchema } from '../../formats/round-record-schema';
import { sameJson } from '../../formats/same-json';
import { timeSchema } from '../../formats/time';

const EXERCISE_VERSION = 1;
const name = v.pipe(v.string(), v.maxLength(100));
const MOST_LISTED = 100;

const spanSchema = v.object({
  from: name,
  where: v.exactOptional(
    v.record(name, v.pipe(v.array(v.union([name, v.number(), v.boolean()])), v.maxLength(MOST_LISTED))),
  ),
  after: v.exactOptional(v.number()),
  through: v.exactOptional(v.union([v.literal('end'), v.pipe(v.array(name), v.maxLength(MOST_LISTED))])),
  once: v.exactOptional(v.literal(true)),
  reaching: v.exactOptional(name),
});

export const exerciseRecordSchema = v.object({
  version: v.literal(EXERCISE_VERSION),
  /** The same as that of its evidence. */
  id: v.string(),
  at: timeSchema,
  source: v.variant('kind', [
    v.object({ kind: v.literal('lesson'), lesson: name, item: integerSchema(0, 1000), last: v.boolean() }),
    v.object({ kind: v.literal('drill'), drill: name }),
  ]),
  /** The skill that a drill chose it for. */
  skill: v.optional(name),
  span: spanSchema,
  help: helpSchema,
  /** A round file. Its actions and their times count from the start of the span. */
  file: v.unknown(),
  /** The learner's own house, if the exercise changed it. */
  ownHouse: v.optional(v.unknown()),
});

/** One exercise of a lesson or a drill, as it was dealt. Only a school keeps these. */
export type ExerciseRecord = v.InferOutput<typeof exerciseRecordSchema>;

type FinishedExercise = Pick<ExerciseRecord, 'id' | 'at' | 'source' | 'skill'> & {
  readonly span: Span;
  readonly help: readonly Help[];
};

export function exerciseRecordOf(exercise: FinishedExercise, game: Game, round: Round, ownHouse: unknown): object {
  return {
    version: EXERCISE_VERSION,
    ...exercise,
    file: writeRound(game, round),
    ...(!sameJson(ownHouse, round.house) && { ownHouse }),
  };
}
