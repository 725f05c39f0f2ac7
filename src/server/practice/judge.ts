import * as v from 'valibot';
import type { Course } from '../../engine/course';
import type { GameDefinition } from '../../engine/game-definition';
import { InputError } from '../../engine/input-error';
import { integerSchema } from '../../engine/integer-schema';
import { isShift } from '../../engine/is-shift';
import { score, type Mark } from '../../engine/mark';
import { replay, type Round } from '../../engine/round';
import { shortFingerprintOf } from '../../formats/fingerprint';
import { validate } from '../../formats/json';
import { gameOfRound, readRound } from '../../formats/round-file';
import { roundRecordSchema } from '../../formats/round-record-schema';
import { exerciseRecordSchema } from '../../school/practice/exercise-record';
import { questionRecordSchema, questionsOf } from '../../school/practice/question-record';
import type { PracticeRecord } from '../../school/practice/routes';
import { readEvidence, type Evidence } from '../../study/evidence';
import { outcomeOfItem } from '../../study/item-outcome';
import { evidenceIdOf, outcomeOfRound, triesIn, withChosenSkill } from '../../study/tries';
import type { School } from '../core/school';
import { openExercise } from './open-exercise';
import type { Work } from './work';

type Games = Pick<School, 'game'>;

/** These go into columns, where the two databases would treat a NUL or half of a character differently. */
const plainSchema = v.pipe(v.string(), v.regex(/^[ -~]{0,120}$/));
const keysSchema = v.object({
  id: plainSchema,
  subject: plainSchema,
  item: v.optional(integerSchema(0, 1000)),
  stamp: v.optional(v.object({ house: plainSchema })),
});

function missesIn(course: Course, { scenario }: Round, marks: readonly Mark[]): Work['misses'] {
  return marks.map((mark) => ({ mark, skill: course.missedIn(mark, scenario)?.skill ?? null }));
}

function judgeRound(games: Games, json: unknown): Work {
  const record = validate(roundRecordSchema, json);
  const definition = games.game(gameOfRound(record.file));
  const { game, course } = definition;
  const round = readRound(record.file, definition);
  const { marks: all, complete, clock } = replay(game, round);
  if (record.finishedAt === null || !complete) throw new InputError('practiceUnfinished');
  const { uses, coached } = outcomeOfRound(game, course, round, record);
  // The marks before a take-over were counted with the round that was taken over.
  const own = ({ action }: Mark): boolean => action >= (record.takenOver?.action ?? 0);
  const shift = isShift(round.scenario);
  const dealt = round.scenario as { extent?: string; chips?: string; shift?: { minutes: number } };
  return {
    ...{ id: evidenceIdOf(record.id), game: game.id, kind: shift ? 'shift' : 'round', subject: record.id },
    ...{ finished: true, judged: true, passed: all.length === 0, coached },
    whole: dealt.extent === 'full' && !record.takenOver,
    score: shift ? null : score(all),
    ...(!record.takenOver && v.is(plainSchema, round.seed) && { seed: round.seed }),
    house: shortFingerprintOf(round.house as object),
    settings: {
      ...Object.fromEntries(Object.entries(record.settings).filter(([name]) => name !== 'house')),
      // Homework counts these two, so they are taken from what was replayed.
      ...((dealt.chips ?? record.settings.chips) && { chips: dealt.chips ?? 'labels' }),
      ...(dealt.shift && { shift: String(dealt.shift.minutes) }),
    },
    ms: clock,
    at: record.finishedAt,
    tries: uses,
    misses: missesIn(course, round, all).map((miss) => (miss.mark && own(miss.mark) ? miss : { ...miss, skill: null })),
  };
}

function judgeExercise(games: Games, json: unknown): Work {
  const record = validate(exerciseRecordSchema, json);
  const { id, at, source, help, skill } = record;
  const definition = games.game(gameOfRound(record.file));
  const { course } = definition;
  const { game, round, coached, last } = openExercise(definition, record);
  const state = replay(game, round);
  // A drill ends at the first slip that the floor stops.
  const over = state.complete || (source.kind === 'drill' && state.slips.some(({ then }) => then !== 'stands'));
  if (!over || round.actions.length === 0) throw new InputError('practiceUnfinished');
  const passed =
    source.kind === 'drill'
      ? state.marks.length === 0
      : ['right', 'corrected'].includes(outcomeOfItem({ game, round, help }, course, coached));
  return {
    ...{ id, at, game: definition.game.id, kind: source.kind },
    ...(source.kind === 'drill' ? { subject: source.drill } : { subject: source.lesson, item: source.item }),
    ...{ finished: true, judged: true, passed, last: passed && last, coached: coached || help.length > 0 },
    house: shortFingerprintOf((record.ownHouse ?? round.house) as object),
    ms: state.clock,
    tries: withChosenSkill(triesIn(game, course, round), skill, state),
    misses: missesIn(course, round, state.marks),
  };
}

type Source = Pick<Work, 'id' | 'kind' | 'subject'> & Partial<Work>;

function sourceOf({ id: own, partOf: id = own, source }: Evidence): Source {
  if (source.kind === 'round')
    return { id: evidenceIdOf(source.round), kind: source.shift ? 'shift' : 'round', subject: source.round };
  if (source.kind === 'drill') return { id, kind: 'drill', subject: source.drill };
  if (source.kind === 'mock') return { id, kind: 'mock', subject: '', passed: source.passed };
  const { lesson: subject, item, passed, last } = source;
  return { id, kind: 'lesson', subject, item, passed, last: passed && last };
}

/** Evidence has no actions to replay. It stands as reported, with no score, unless its round or exercise comes too. */
function asReported({ course }: GameDefinition, evidence: Evidence): Work {
  const { game, at, coached, partOf, uses, school } = evidence;
  const tries = uses.filter(({ skill }) => course.skills.some(({ id }) => id === skill));
  const misses = tries.filter(({ right }) => !right).map(({ skill }) => ({ skill, mark: null }));
  const finished = partOf === undefined;
  const ms = tries.reduce((sum, each) => sum + (each.ms ?? 0), 0);
  const passed = finished && uses.every(({ right }) => right);
  const stamp = finished && school && { stamp: school };
  return { game, at, coached, tries, misses, ms, finished, judged: false, passed, ...stamp, ...sourceOf(evidence) };
}

/** Some questions are answered by handling a picture, which only the tablet can judge. So all stand as reported. */
function readAnswer(games: Games, json: unknown): Work {
  const { id, at, game, lesson, question, right } = validate(questionRecordSchema, json);
  if (!games.game(game).course.lessons.some((each) => each.id === lesson)) throw new InputError('practiceNotInCourse');
  const skill = questionsOf(lesson);
  return {
    ...{ id, at, game, kind: 'question', subject: lesson },
    ...{ finished: true, judged: false, passed: right, coached: false, ms: 0 },
    tries: [{ skill, right, ms: null }],
    misses: right ? [] : [{ skill, mark: null, question }],
  };
}

function readWork(games: Games, { kind, record }: PracticeRecord): Work {
  if (kind === 'round') return judgeRound(games, record);
  if (kind === 'exercise')
    return 'question' in (record as object) ? readAnswer(games, record) : judgeExercise(games, record);
  const evidence = readEvidence(record);
  if (!evidence) throw new InputError('practiceUnreadable');
  return asReported(games.game(evidence.game), evidence);
}

/** What the school makes of a record. No mark or score in the record is read. Throws an InputError at a bad one. */
export function judge(games: Games, sent: PracticeRecord): Work {
  validate(v.object({ id: v.pipe(plainSchema, v.value(sent.id)) }), sent.record);
  const work = readWork(games, sent);
  validate(keysSchema, work);
  return work;
}
