import { pick, shuffled, type Random } from '../engine/random';
import { skillsToRetry, weakSkills, type Knowledge } from './knowledge';
import { READY } from './readiness';

/** About ten minutes' work, in the order that it is done. */
export interface ReviewPlan {
  readonly due: readonly string[];
  readonly weak: readonly string[];
  /** The skills that do not yet count towards readiness. Empty until all lessons are done. */
  readonly unproven: readonly string[];
  /** The skill of each item. A skill that must be right several times in a row appears several times. */
  readonly items: readonly string[];
  readonly lesson: string | null;
}

const ITEMS_BEFORE_A_LESSON = 12;
const ITEMS_ALONE = 24;
/** After this many right answers in a row, a weak skill waits for its next scheduled review. */
const STREAK_TO_RECOVER = 3;

/** `skills` are those that this house uses, and readiness needs the `required` ones. Misses come first. */
export function planReview(
  knowledge: Knowledge,
  skills: readonly string[],
  lesson: string | null,
  now: number,
  required: readonly string[] = skills,
): ReviewPlan {
  const maxItems = lesson === null ? ITEMS_ALONE : ITEMS_BEFORE_A_LESSON;
  const due = [...knowledge.values()]
    .filter(({ due: at }) => at <= now)
    .sort((a, b) => Number(b.returning) - Number(a.returning) || a.due - b.due)
    .map(({ skill }) => skill);
  const weak = weakSkills(knowledge).map(({ skill }) => skill);
  const itemsNeeded = (skill: string): number => {
    const running = weak.includes(skill)
      ? STREAK_TO_RECOVER
      : lesson === null && required.includes(skill)
        ? READY.streak
        : 0;
    return Math.max(Number(due.includes(skill)), running - (knowledge.get(skill)?.streak ?? 0));
  };
  const chosen = [...new Set([...due, ...weak, ...skills])]
    .filter((skill) => skills.includes(skill) && itemsNeeded(skill) > 0)
    .slice(0, maxItems);
  const turns = Array.from({ length: STREAK_TO_RECOVER }, (_, turn) =>
    chosen.filter((skill) => itemsNeeded(skill) > turn),
  );
  const notDue = chosen.filter((skill) => !due.includes(skill));
  return {
    due: chosen.filter((skill) => due.includes(skill)),
    weak: notDue.filter((skill) => weak.includes(skill)),
    unproven: notDue.filter((skill) => !weak.includes(skill)),
    items: turns.flat().slice(0, maxItems),
    lesson,
  };
}

/**
 * The skill of each item in a drill. Missed skills are always included, in up to half of the items. Weak skills come
 * more often.
 */
export function drawDrill(pool: readonly string[], knowledge: Knowledge, length: number, random: Random): string[] {
  const weak = weakSkills(knowledge).filter(({ skill }) => pool.includes(skill));
  const retries = skillsToRetry(knowledge)
    .filter(({ skill }) => pool.includes(skill))
    .slice(0, Math.ceil(length / 2));
  const weighted = [...pool, ...weak.map(({ skill }) => skill)];
  const drawn = Array.from({ length: length - retries.length }, () => pick(random, weighted));
  return shuffled(random, [...retries.map(({ skill }) => skill), ...drawn]);
}

const WEAK_SKILL_SHARE = 0.7;
const WEAK_SKILL_CHOICES = 4;

/** A weak skill for the next round to test. It is sometimes null, so that the dealer cannot predict the round. */
export function pickWeakSkill(
  knowledge: Knowledge,
  possible: (skill: string) => boolean,
  random: Random,
): string | null {
  const weak = weakSkills(knowledge).filter(({ skill }) => possible(skill));
  return weak.length > 0 && random() < WEAK_SKILL_SHARE ? pick(random, weak.slice(0, WEAK_SKILL_CHOICES)).skill : null;
}
