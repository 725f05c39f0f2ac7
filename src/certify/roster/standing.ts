import type { Person, Summary } from '../../records/certify-records';
import { statusOf } from './status';

export type Standing = ReturnType<typeof statusOf>;

export interface RosterLine {
  readonly person: Person;
  /** One for each game asked about, in that order. */
  readonly standings: readonly Standing[];
}

export function byPerson(summaries: readonly Summary[]): Map<string, Summary[]> {
  const groups = new Map<string, Summary[]>();
  for (const summary of summaries) {
    const group = groups.get(summary.person);
    if (group) group.push(summary);
    else groups.set(summary.person, [summary]);
  }
  return groups;
}

export function inNameOrder(people: readonly Person[]): Person[] {
  const collator = new Intl.Collator();
  return people.toSorted((a, b) => collator.compare(a.name, b.name));
}

export function rosterOf(
  people: readonly Person[],
  summaries: readonly Summary[],
  games: readonly string[],
  now: number,
): RosterLine[] {
  const sittings = byPerson(summaries);
  return inNameOrder(people).map((person) => ({
    person,
    standings: games.map((game) => statusOf(sittings.get(person.id)?.filter((each) => each.game === game) ?? [], now)),
  }));
}

/** Accents go, and Hangul falls into its letters, so that a syllable matches while it is still being typed. */
function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Tests whether every word of a search is somewhere in a person's name or badge. */
export function matcher(search: string): (person: Pick<Person, 'name' | 'badge'>) => boolean {
  const words = plain(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length === 0) return () => true;
  return ({ name, badge }) => {
    const text = plain(`${name} ${badge}`);
    return words.every((word) => text.includes(word));
  };
}
