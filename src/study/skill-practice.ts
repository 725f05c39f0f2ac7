import { localDay, type Day } from '../formats/day';
import type { Evidence } from './evidence';

/** The id of the drill that reviews the skills that are due. */
export const REVIEW_DRILL = 'today';

/** Work with no long break in it. */
interface StudySession {
  /** The learner's day on which it began, though it may run past midnight. */
  readonly day: Day;
}

/** One try at a skill, with its context. */
export interface SkillPractice {
  readonly at: number;
  readonly right: boolean;
  readonly coached: boolean;
  readonly inReview: boolean;
  readonly session: StudySession;
}

const BREAK_MS = 30 * 60_000;

/** Each skill's tries, oldest first. */
export function practiceBySkill(evidence: readonly Evidence[]): Map<string, SkillPractice[]> {
  const bySkill = new Map<string, SkillPractice[]>();
  let session: StudySession | null = null;
  let before = 0;
  for (const { at, coached, source, uses } of evidence) {
    if (!session || at - before >= BREAK_MS) session = { day: localDay(at) };
    before = at;
    const inReview = source.kind === 'drill' && source.drill === REVIEW_DRILL;
    // Misses sort last, so that a later success in the same round does not cancel one.
    for (const { skill, right } of uses.toSorted((a, b) => Number(b.right) - Number(a.right))) {
      const history = bySkill.get(skill) ?? [];
      history.push({ at, right, coached, inReview, session });
      bySkill.set(skill, history);
    }
  }
  return bySkill;
}
