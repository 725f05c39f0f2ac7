import * as v from 'valibot';
import type { GameDefinition } from '../../engine/game-definition';
import { InputError } from '../../engine/input-error';
import { integerSchema } from '../../engine/integer-schema';
import { checkActionCount, checkMarkCount } from '../../engine/limits';
import { daySchema, type Day } from '../../formats/day';
import { fingerprintOf } from '../../formats/fingerprint';
import { checkFormat, lengthOf, validate } from '../../formats/json';
import { compareMarks } from '../../formats/round-file';
import { sameJson } from '../../formats/same-json';
import { timeSchema } from '../../formats/time';
import { EXAM_VERSION, gameOfExam, readExam, shortText, type Exam } from '../exam/exam';
import { gradeExam, type Grade } from '../grading/grade-exam';
import { countMarks, outcomeSchema, type ItemOutcome, type MarkRef } from '../grading/item-outcome';
import { judgeAttempt, type AttemptActions } from '../grading/judge-attempt';
import { identitySchema, type Candidate } from '../people/identity';

export const RESULT_FORMAT = 'dragon-head/result';
const RESULT_VERSION = EXAM_VERSION;

export const ENDINGS = ['finished', 'timed-out', 'abandoned'] as const;
/** Only `supervised`, on the supervisor's own device, is proctored. */
const SITTINGS = ['supervised', 'link', 'lms', 'mock'] as const;

/** One attempt at an exam, finished or not. */
export interface Attempt extends AttemptActions {
  readonly id: string;
  readonly candidate: Candidate;
  readonly sitting: (typeof SITTINGS)[number];
  /** By the device's clock, which its user can change. */
  readonly startedAt: number;
  /** Milliseconds spent in the exam, by a timer that changing the clock does not affect. */
  readonly elapsed: number;
  /** The learner and the house that a mock audition counts for. It is not part of the result. */
  readonly mock?: { readonly learner: string; readonly house: string };
}

export interface Result extends Attempt {
  readonly format: typeof RESULT_FORMAT;
  /** The same as its exam's version. */
  readonly version: Exam['version'];
  readonly endedAt: number;
  /** The day of `endedAt` where the exam was sat. A result without it counts from the day in UTC. */
  readonly endedOn?: Day;
  readonly ending: (typeof ENDINGS)[number];
  /** The version of the game's rules that gave the marks. */
  readonly judge: number;
  readonly outcomes: readonly ItemOutcome[];
  readonly score: number;
  readonly passed: boolean;
  readonly fingerprint: string;
}

export function gradeOf(
  { exam, outcomes, ending }: Pick<Result, 'exam' | 'outcomes' | 'ending'>,
  waived?: readonly MarkRef[],
): Grade {
  return gradeExam(exam.blueprint, outcomes, ending === 'abandoned', waived);
}

/** How a result came out, in one word. */
export function verdictOf({ ending, passed }: Pick<Result, 'ending' | 'passed'>): 'abandoned' | 'passed' | 'failed' {
  return ending === 'abandoned' ? 'abandoned' : passed ? 'passed' : 'failed';
}

export function makeResult(
  attempt: Attempt,
  ending: Result['ending'],
  endedAt: number,
  definition: GameDefinition,
  endedOn?: Day,
): Result {
  const { id, exam, seed, candidate, sitting, startedAt, elapsed, actions } = attempt;
  const { outcomes } = judgeAttempt(attempt, definition);
  const { score, passed } = gradeOf({ exam, outcomes, ending });
  const heading = { format: RESULT_FORMAT, version: exam.version, id, candidate, score, passed } as const;
  const result = {
    ...heading,
    sitting,
    startedAt,
    endedAt,
    ...(endedOn && { endedOn }),
    elapsed,
    ending,
    judge: definition.game.rulesVersion,
    exam,
    seed,
    outcomes,
    actions,
  };
  return { ...result, fingerprint: fingerprintOf(result) };
}

function examIn(json: unknown): unknown {
  checkFormat(json, RESULT_FORMAT, RESULT_VERSION);
  return validate(v.object({ exam: v.looseObject({}) }), json).exam;
}

/** Which game a result is for, so that the game can be loaded to check it. */
export function gameOfResult(json: unknown): string {
  return gameOfExam(examIn(json));
}

const MAX_ITEMS = 250;

/** Reads only the part of a result that decides its marks and its grade. */
export function readAttemptActions(json: unknown, definition: GameDefinition): AttemptActions & Pick<Result, 'ending'> {
  const exam = readExam(examIn(json), definition);
  const lists = validate(v.object({ actions: v.pipe(v.array(v.unknown()), v.maxLength(MAX_ITEMS)) }), json).actions;
  checkActionCount(lists.reduce((sum: number, list) => sum + lengthOf(list), 0));
  const fields = validate(
    v.object({
      seed: shortText(100),
      ending: v.picklist(ENDINGS),
      actions: v.array(v.array(definition.actionSchema)),
    }),
    json,
  );
  return { ...fields, exam };
}

/** A file's outcomes are graded and shown before they are verified, so they must be within the game's limits. */
function checkOutcomes(outcomes: readonly ItemOutcome[], { examiner: { rubric } }: GameDefinition): void {
  const tallies = outcomes.flatMap((outcome) => outcome.tallies ?? []);
  checkMarkCount(countMarks(outcomes));
  checkMarkCount(tallies.reduce((sum, { slips }) => sum + slips.length, 0));
  const unknown = tallies.find(({ criterion, competence }) => rubric.criteria[criterion]?.competence !== competence);
  if (unknown) throw new InputError('badField', { field: 'outcomes', found: JSON.stringify(unknown.criterion) });
}

/** Checks only that parsed JSON has the shape of a result. */
export function readResult(json: unknown, definition: GameDefinition): Result {
  const sitting = readAttemptActions(json, definition);
  const fields = validate(
    v.object({
      id: shortText(40),
      candidate: identitySchema,
      sitting: v.picklist(SITTINGS),
      startedAt: timeSchema,
      endedAt: timeSchema,
      endedOn: v.exactOptional(daySchema),
      elapsed: timeSchema,
      judge: integerSchema(1, Number.MAX_SAFE_INTEGER),
      outcomes: v.pipe(v.array(outcomeSchema), v.minLength(1), v.maxLength(MAX_ITEMS)),
      score: v.number(),
      passed: v.boolean(),
      fingerprint: v.string(),
    }),
    json,
  );
  checkOutcomes(fields.outcomes, definition);
  return { format: RESULT_FORMAT, version: sitting.exam.version, ...fields, ...sitting };
}

/** A result that has the right shape but fails verification. */
export class VerificationError extends InputError {}

export interface VerifiedResult {
  readonly result: Result;
  /**
   * Today's grade, if earlier rules gave the marks and today's give different ones. The result keeps its original
   * grade.
   */
  readonly today: Grade | null;
}

function sameOutcome(a: ItemOutcome, b: ItemOutcome | undefined): boolean {
  if (!b) return false;
  const { dropped, added } = compareMarks(a.marks, b.marks);
  return dropped.length + added.length === 0 && sameJson({ ...a, marks: [] }, { ...b, marks: [] });
}

/** A timer may fire a little late, and the last action with it. */
const GRACE_MS = 5000;

/**
 * Replays a result. Throws `VerificationError` if it fails the check, and a plain `InputError` if it is not a result.
 */
export function verifyResult(json: unknown, definition: GameDefinition): VerifiedResult {
  // Check the rules version first. Later rules may have unknown criteria, which would give a misleading error.
  const { game } = definition;
  if (
    v.is(
      v.object({
        format: v.literal(RESULT_FORMAT),
        judge: integerSchema(game.rulesVersion + 1, Number.MAX_SAFE_INTEGER),
      }),
      json,
    )
  )
    throw new InputError('newerFile', { found: json.judge, known: game.rulesVersion });
  const result = readResult(json, definition);
  if (fingerprintOf(json as object) !== result.fingerprint) throw new VerificationError('fingerprint');

  const stated = gradeOf(result);
  if (stated.score !== result.score || stated.passed !== result.passed)
    throw new VerificationError('scoreUnearned', { stated: result.score, earned: stated.score });
  const tableTime = result.actions.reduce(
    (sum, actions) => sum + actions.reduce((last, { at }) => Math.max(last, at), 0),
    0,
  );
  if (Math.max(tableTime, result.elapsed) > result.exam.blueprint.minutes * 60_000 + GRACE_MS)
    throw new VerificationError('overTime');

  const { outcomes } = judgeAttempt(result, definition);
  const today = gradeOf({ ...result, outcomes });
  const agrees =
    outcomes.length === result.outcomes.length &&
    outcomes.every((outcome, i) => sameOutcome(outcome, result.outcomes[i]));
  if (!agrees && result.judge === definition.game.rulesVersion)
    throw new VerificationError('marksUnearned', { stated: result.score, earned: today.score });
  return { result, today: agrees ? null : today };
}

/** Marks from earlier rules cannot be verified, so such a pass counts only if today's rules pass it too. */
export function isCheckable({ today }: VerifiedResult): boolean {
  return today === null || today.passed;
}
