import * as v from 'valibot';
import { dealExercise, exerciseFor, exercisesOf, type Course, type MakeExercise } from '../../engine/course';
import { excerpt } from '../../engine/excerpt';
import type { Game } from '../../engine/game';
import type { GameDefinition } from '../../engine/game-definition';
import { InputError } from '../../engine/input-error';
import type { Round } from '../../engine/round';
import { fingerprintOf } from '../../formats/fingerprint';
import { validate } from '../../formats/json';
import { readRound } from '../../formats/round-file';
import { timeSchema } from '../../formats/time';
import type { ExerciseRecord } from '../../school/practice/exercise-record';
import { REVIEW_DRILL } from '../../study/skill-practice';

type Make = MakeExercise<unknown, unknown>;

interface OpenExercise {
  /** The excerpt that its actions are played in. */
  readonly game: Game;
  readonly round: Round;
  readonly offTable: boolean;
  readonly coached: boolean;
  /** No more of its lesson can be dealt in the learner's house. */
  readonly last: boolean;
}

/** The learner makes these drills up, from a chart of their slips or from two houses, so the course does not have them. */
const OWN_DRILLS: readonly string[] = ['details', 'differences'];

/** The one move that is made off the table. */
const readingSchema = v.object({ type: v.literal('read'), sum: v.number(), at: timeSchema });

function notInCourse(): never {
  throw new InputError('practiceNotInCourse');
}

/** The exercise that the record claims to be, and those that follow it in its lesson. */
function placeOf(course: Course, { source, skill }: ExerciseRecord): { makes: Make[]; coached: boolean } {
  if (source.kind === 'lesson') {
    const lesson = course.lessons.find(({ id }) => id === source.lesson) ?? notInCourse();
    const makes = exercisesOf(lesson).slice(source.item);
    return makes.length > 0 ? { makes, coached: source.item < lesson.coached.length } : notInCourse();
  }
  if (OWN_DRILLS.includes(source.drill) && skill === undefined) return { makes: [], coached: false };
  const { id, exercise } = course.skills.find((each) => each.id === skill) ?? notInCourse();
  const drill = course.drills.find((each) => each.id === source.drill);
  const belongs = drill ? drill.skills.includes(id) : [REVIEW_DRILL, `skill/${id}`].includes(source.drill);
  return belongs ? { makes: [exercise], coached: false } : notInCourse();
}

/** A learner may do any drill with real chips. */
function taskOf({ scenario, span }: { scenario: unknown; span: unknown }): string {
  return fingerprintOf({ span, scenario: { ...(scenario as object), chips: undefined } });
}

/** Deals the exercise again from its seed, so that an easy one cannot be handed in as a hard one. */
export function openExercise(definition: GameDefinition, record: ExerciseRecord): OpenExercise {
  const { source, span, file, ownHouse } = record;
  const { makes, coached } = placeOf(definition.course, record);
  const [make, ...later] = makes;
  const dealt = readRound({ ...(file as object), actions: [] }, definition);
  const house = ownHouse === undefined ? dealt.house : validate(definition.houseSchema, ownHouse);
  const exercise = make && (exerciseFor(make, house, dealt.seed.replace(/\.\d+$/, '')) ?? notInCourse());
  if (exercise && taskOf(exercise) !== taskOf({ span, scenario: dealt.scenario })) notInCourse();

  const offTable = exercise?.game !== undefined;
  const round = readRound(file, offTable ? { ...definition, actionSchema: readingSchema } : definition);
  const game = excerpt(exercise?.game ?? definition.game, span);
  if (!game.start(round.house, round.scenario, round.seed).since.reached) notInCourse();
  const isLeft = (next: Make): boolean => dealExercise(definition.game, house, next, round.seed) !== null;
  return { game, round, offTable, coached, last: source.kind === 'lesson' && source.last && !later.some(isLeft) };
}
