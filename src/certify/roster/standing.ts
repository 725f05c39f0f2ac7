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
