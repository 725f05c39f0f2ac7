import { localDay, type Day } from '../formats/day';
import type { Evidence } from './evidence';

/** The id of the drill that reviews the skills that are due. */
export const REVIEW_DRILL = 'today';

/** Work with no long break in it. */
export interface StudySession {
  readonly began: number;
  /** The learner's day on which it began, though it may run past midnight. */
  readonly day: Day;
  /** The time of its latest record. */
  readonly latest: number;
}

/** One try at a skill, with its context. */
export interface SkillPractice {
  readonly skill: string;
  readonly at: number;
  readonly right: boolean;
  readonly coached: boolean;
  readonly inReview: boolean;
  readonly session: StudySession;
}

const BREAK_MS = 30 * 60_000;

/** The session that work at this time is part of. */
export function sessionAt(at: number, before: StudySession | null): StudySession {
  return before && at - before.latest < BREAK_MS
    ? { ...before, latest: at }
    : { began: at, day: localDay(at), latest: at };
}

/** Misses come last, so that a later success in the same round does not cancel one. */
export function practiceIn({ at, coached, source, uses }: Evidence, session: StudySession): SkillPractice[] {
  const inReview = source.kind === 'drill' && source.drill === REVIEW_DRILL;
  return uses
    .toSorted((a, b) => Number(b.right) - Number(a.right))
    .map(({ skill, right }) => ({ skill, at, right, coached, inReview, session }));
}
