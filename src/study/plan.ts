import { pick, shuffled, type Random } from '../engine/random';
import { weakest, type Knowledge } from './knowledge';

/** About ten minutes' work, in the order that it is done. */
export interface Plan {
  readonly due: readonly string[];
  readonly weak: readonly string[];
  readonly lesson: string | null;
}

const ITEMS_BEFORE_A_LESSON = 12;
const ITEMS_ALONE = 24;
/** Right this many times running, a weak skill is left until the schedule brings it back. */
const MENDED_AFTER = 3;

/** `offered` says which skills this house has a use for. A missed skill is due at once. */
export function planFor(
  knowledge: Knowledge,
  offered: (skill: string) => boolean,
  lesson: string | null,
  now: number,
): Plan {
  const room = lesson === null ? ITEMS_ALONE : ITEMS_BEFORE_A_LESSON;
  const due = [...knowledge.values()]
    .filter((standing) => (standing.missed || standing.due <= now) && offered(standing.skill))
    .sort((a, b) => Number(b.missed) - Number(a.missed) || a.due - b.due)
    .map(({ skill }) => skill)
    .slice(0, room);
  const weak = weakest(knowledge)
    .filter(({ skill, streak }) => streak < MENDED_AFTER && !due.includes(skill) && offered(skill))
    .map(({ skill }) => skill);
  return { due, weak: weak.slice(0, room - due.length), lesson };
}

/** The skills of a drill's items. Missed skills are sure to come, in up to half of them; weak ones come more often. */
export function drawDrill(pool: readonly string[], knowledge: Knowledge, length: number, random: Random): string[] {
  const weak = weakest(knowledge).filter(({ skill }) => pool.includes(skill));
  const owed = weak.filter(({ missed }) => missed).slice(0, Math.ceil(length / 2));
  const weighted = [...pool, ...weak.map(({ skill }) => skill)];
  const drawn = Array.from({ length: length - owed.length }, () => pick(random, weighted));
  return shuffled(random, [...owed.map(({ skill }) => skill), ...drawn]);
}

const LEANING_SHARE = 0.7;
const LEANED_ON = 4;

/** The weak skill that a round should call on. Some rounds lean to none, so that a dealer cannot count on it. */
export function leanTo(knowledge: Knowledge, possible: (skill: string) => boolean, random: Random): string | null {
  const weak = weakest(knowledge).filter(({ skill }) => possible(skill));
  return weak.length > 0 && random() < LEANING_SHARE ? pick(random, weak.slice(0, LEANED_ON)).skill : null;
}
