import type { Mark } from '../../engine/mark';
import { localDay } from '../../formats/day';
import { byPerson } from './certification';
import { sortResults } from './result-dates';
import type { Slips, Summary } from './result-summary';

/**
 * Each person's latest result in a game. Abandoned results are left out because they show little, and held or voided
 * ones because they may be false.
 */
export function latestResults(summaries: readonly Summary[], game: string, now: number): Summary[] {
  const sat = summaries.filter(
    (each) => each.game === game && each.person && each.ending !== 'abandoned' && !each.held && !each.voided,
  );
  return [...byPerson(sat).values()].flatMap((own) => sortResults(own, localDay(now)).slice(-1));
}

interface Miss {
  readonly name: string;
  readonly marks: number;
}

export interface ClassView {
  /** What the most people miss comes first. */
  readonly missed: readonly (Miss & { readonly people: number })[];
  /** The lowest score comes first, and so does each person's commonest miss. */
  readonly weak: readonly { readonly summary: Summary; readonly misses: readonly Miss[] }[];
}

/** `nameOf` names the rule or skill that a mark shows to be lacking. */
export function classView(
  latest: readonly Summary[],
  slips: readonly Slips[],
  nameOf: (mark: Mark) => string,
): ClassView {
  const marksOf = new Map(slips.map(({ id, marks }) => [id, marks]));
  const missed = new Map<string, Miss & { people: number }>();
  const weak = latest.map((summary) => {
    const own = new Map<string, number>();
    for (const name of (marksOf.get(summary.id) ?? []).map(nameOf)) own.set(name, (own.get(name) ?? 0) + 1);
    for (const [name, marks] of own) {
      const before = missed.get(name) ?? { marks: 0, people: 0 };
      missed.set(name, { name, marks: before.marks + marks, people: before.people + 1 });
    }
    return { summary, misses: [...own].map(([name, marks]) => ({ name, marks })).sort((a, b) => b.marks - a.marks) };
  });
  return {
    missed: [...missed.values()].sort((a, b) => b.people - a.people || b.marks - a.marks),
    weak: weak.sort((a, b) => a.summary.score - b.summary.score),
  };
}
