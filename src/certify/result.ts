import * as v from 'valibot';
import { gameFor } from '../engine/exam';
import type { Action } from '../engine/game';
import { Refusal } from '../engine/refusal';
import { replay } from '../engine/round';
import { whole } from '../engine/whole';
import { checkFormat, validate } from '../records/json';
import { compareMarks, markSchema, MAX_ACTIONS } from '../records/round-file';
import { time } from '../records/time';
import { gameOfExam, readExam, shortText, type Exam } from './exam';
import { fingerprintOf } from './fingerprint';
import { grade, type Grade, type Outcome } from './grade';
import { identitySchema, type Identity } from './identity';
import type { Subject } from './subject';

export const RESULT_FORMAT = 'dragon-head/result';
export const RESULT_VERSION = 1;

export const ENDINGS = ['finished', 'timed-out', 'abandoned'] as const;
/** Only `supervised`, on the supervisor's own device, is proctored. */
const SITTINGS = ['supervised', 'link', 'lms'] as const;

/** One sitting of an exam, as far as it has got. */
export interface Attempt {
  readonly id: string;
  readonly exam: Exam;
  readonly seed: string;
  readonly candidate: Identity;
  readonly sitting: (typeof SITTINGS)[number];
  /** By the device's calendar, which its user can set. */
  readonly startedAt: number;
  /** Milliseconds spent in the exam, by a timer that the calendar does not affect. */
  readonly elapsed: number;
  /** The actions of each item begun so far. */
  readonly actions: readonly (readonly Action[])[];
}

export interface Result extends Attempt {
  readonly format: typeof RESULT_FORMAT;
  readonly version: typeof RESULT_VERSION;
  readonly endedAt: number;
  readonly ending: (typeof ENDINGS)[number];
  /** The version of the judge that gave the marks. */
  readonly judge: number;
  readonly outcomes: readonly Outcome[];
  readonly score: number;
  readonly passed: boolean;
  readonly fingerprint: string;
}

/** Sets the attempt's paper and replays its actions. */
export function judgeAttempt({ exam, seed, actions }: Attempt, { game, examiner }: Subject): Outcome[] {
  return examiner.setPaper(exam.blueprint, exam.house, seed).map((item, i) => {
    const { complete, marks } = replay(gameFor(game, item), { ...item, house: exam.house, actions: actions[i] ?? [] });
    return { kind: item.kind, quick: item.span !== undefined, complete, marks };
  });
}

export function gradeOf(
  { exam, outcomes, ending }: Pick<Result, 'exam' | 'outcomes' | 'ending'>,
  waived?: Parameters<typeof grade>[3],
): Grade {
  return grade(exam.blueprint, outcomes, ending === 'abandoned', waived);
}

/** How a result came out, in one word. */
export function verdictOf({ ending, passed }: Pick<Result, 'ending' | 'passed'>): 'abandoned' | 'passed' | 'failed' {
  return ending === 'abandoned' ? 'abandoned' : passed ? 'passed' : 'failed';
}

export function sealResult(attempt: Attempt, ending: Result['ending'], endedAt: number, subject: Subject): Result {
  const { id, exam, seed, candidate, sitting, startedAt, elapsed, actions } = attempt;
  const outcomes = judgeAttempt(attempt, subject);
  const { score, passed } = gradeOf({ exam, outcomes, ending });
  const heading = { format: RESULT_FORMAT, version: RESULT_VERSION, id, candidate, score, passed } as const;
  const result = {
    ...heading,
    sitting,
    startedAt,
    endedAt,
    elapsed,
    ending,
    judge: subject.game.judge,
    exam,
    seed,
    outcomes,
    actions,
  };
  return { ...result, fingerprint: fingerprintOf(result) };
}

/** The game that a result is of, so that the right one can be loaded to check it. */
export function gameOfResult(json: unknown): string {
  checkFormat(json, RESULT_FORMAT, RESULT_VERSION);
  return gameOfExam(validate(v.object({ exam: v.looseObject({}) }), json).exam);
}

const MOST_ITEMS = 200;

/** Checks only that parsed JSON has the shape of a result. */
export function readResult(json: unknown, subject: Subject): Result {
  checkFormat(json, RESULT_FORMAT, RESULT_VERSION);
  const outcome = v.object({ kind: v.string(), quick: v.boolean(), complete: v.boolean(), marks: v.array(markSchema) });
  const fields = validate(
    v.object({
      id: shortText(40),
      exam: v.looseObject({}),
      seed: shortText(100),
      candidate: identitySchema,
      sitting: v.picklist(SITTINGS),
      startedAt: time,
      endedAt: time,
      elapsed: time,
      ending: v.picklist(ENDINGS),
      judge: whole(1, Number.MAX_SAFE_INTEGER),
      actions: v.pipe(
        v.array(v.pipe(v.array(subject.actionSchema), v.maxLength(MAX_ACTIONS))),
        v.maxLength(MOST_ITEMS),
      ),
      outcomes: v.pipe(v.array(outcome), v.minLength(1), v.maxLength(MOST_ITEMS)),
      score: v.number(),
      passed: v.boolean(),
      fingerprint: v.string(),
    }),
    json,
  );
  return { format: RESULT_FORMAT, version: RESULT_VERSION, ...fields, exam: readExam(fields.exam, subject) };
}

/** A result that is well formed but does not hold. */
export class Unsound extends Refusal {}

export interface Verified {
  readonly result: Result;
  /** Set when an earlier judge gave the marks and today's would give others. The result stands as it was given. */
  readonly today: Grade | null;
}

function sameOutcome(a: Outcome, b: Outcome | undefined): boolean {
  if (!b) return false;
  const { dropped, added } = compareMarks(a.marks, b.marks);
  return a.kind === b.kind && a.quick === b.quick && a.complete === b.complete && dropped.length + added.length === 0;
}

/** A timer may fire a little late, and the last action with it. */
const GRACE_MS = 5000;

/** Replays a result. Throws `Unsound` when it does not hold, and a plain `Refusal` when it is no result at all. */
export function verifyResult(json: unknown, subject: Subject): Verified {
  const result = readResult(json, subject);
  if (result.judge > subject.game.judge)
    throw new Refusal('newerFile', { found: result.judge, known: subject.game.judge });
  if (fingerprintOf(json as object) !== result.fingerprint) throw new Unsound('fingerprint');

  const stated = gradeOf(result);
  if (stated.score !== result.score || stated.passed !== result.passed)
    throw new Unsound('scoreUnearned', { stated: result.score, earned: stated.score });
  const tableTime = result.actions.reduce(
    (sum, actions) => sum + actions.reduce((last, { at }) => Math.max(last, at), 0),
    0,
  );
  if (Math.max(tableTime, result.elapsed) > result.exam.blueprint.minutes * 60_000 + GRACE_MS)
    throw new Unsound('overTime');

  const outcomes = judgeAttempt(result, subject);
  const today = gradeOf({ ...result, outcomes });
  const same =
    outcomes.length === result.outcomes.length &&
    outcomes.every((outcome, i) => sameOutcome(outcome, result.outcomes[i]));
  if (!same && result.judge === subject.game.judge)
    throw new Unsound('marksUnearned', { stated: result.score, earned: today.score });
  return { result, today: same ? null : today };
}
