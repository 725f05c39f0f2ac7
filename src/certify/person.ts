import * as v from 'valibot';
import { time } from '../formats/time';
import { append, entryFields, latest, type HistoryEvent } from './history';
import type { Identity } from './identity';

export const PERSON_VERSION = 2;

export type PersonChange =
  /** It holds only what changed, so that a new name on one device and a new badge on another both count. */
  | { readonly kind: 'named'; readonly name?: string; readonly badge?: string }
  /** Null takes a merge back. */
  | { readonly kind: 'merged'; readonly into: string | null };
export type PersonEvent = PersonChange & HistoryEvent;

/** `name` and `badge` are what the events come to. */
export interface PersonRecord extends Identity {
  readonly version: typeof PERSON_VERSION;
  /** Random. A badge is only a label, which can change or go to someone else. */
  readonly id: string;
  readonly updatedAt: number;
  /** The id that version 1 made from the badge. Two people may have had the same one. */
  readonly formerId?: string;
  readonly events: readonly PersonEvent[];
}

const text = v.exactOptional(v.string());

const personSchema: v.GenericSchema<unknown, PersonRecord> = v.object({
  version: v.literal(PERSON_VERSION),
  id: v.string(),
  updatedAt: time,
  formerId: text,
  name: v.string(),
  badge: v.string(),
  events: v.array(
    v.variant('kind', [
      v.object({ ...entryFields, kind: v.literal('named'), name: text, badge: text }),
      v.object({ ...entryFields, kind: v.literal('merged'), into: v.nullable(v.string()) }),
    ]),
  ),
});

/** False for a record that is damaged, or of another version. */
export function isPerson(stored: unknown): stored is PersonRecord {
  return v.is(personSchema, stored);
}

/** One line of the roster. */
export interface Person extends Identity {
  readonly id: string;
  readonly formerId?: string;
  /** The records that have been merged into this one. */
  readonly merged: readonly (Identity & { readonly id: string; readonly formerId?: string })[];
}

export function withEvents(record: PersonRecord, events: readonly PersonEvent[], updatedAt: number): PersonRecord {
  let { name, badge } = record;
  for (const event of events) if (event.kind === 'named') ({ name = name, badge = badge } = event);
  return { ...record, name, badge, events, updatedAt };
}

export function changed(record: PersonRecord, change: PersonChange, at: number): PersonRecord {
  return withEvents(record, append(record.events, [change], at), at);
}

export function newPerson(id: string, { name, badge }: Identity, at: number): PersonRecord {
  const blank = { version: PERSON_VERSION, id, updatedAt: at, name, badge, events: [] } as const;
  return changed(blank, { kind: 'named', name, badge }, at);
}

/** Whom a record was last merged into. There are several answers when two devices decided differently. */
export function mergesOf({ events }: PersonRecord): (string | null)[] {
  return latest(events, (event) => event.kind === 'merged').map(({ into }) => into);
}

/** For each record, the id of the line of the roster that it is part of. */
export function linesOf(records: readonly PersonRecord[]): Map<string, string> {
  const into = new Map(records.map((record) => [record.id, mergesOf(record).at(-1)]));
  const lines = new Map<string, string>();
  for (const { id } of records) {
    const path = new Set<string>();
    let at = id;
    while (!lines.has(at) && !path.has(at)) {
      path.add(at);
      const next = into.get(at);
      if (next && into.has(next)) at = next;
    }
    // Two devices may each have merged the other's record into their own, which makes a ring.
    const ring = [...path].slice([...path].indexOf(at));
    const line = lines.get(at) ?? ring.reduce((a, b) => (a < b ? a : b));
    for (const each of path) lines.set(each, line);
  }
  return lines;
}

export function peopleOf(records: readonly PersonRecord[], lines = linesOf(records)): Person[] {
  const brief = ({ id, name, badge, formerId }: PersonRecord): Omit<Person, 'merged'> => ({
    ...{ id, name, badge },
    ...(formerId && { formerId }),
  });
  const people = new Map<string, Person & { merged: Person['merged'][number][] }>();
  for (const record of records)
    if (lines.get(record.id) === record.id) people.set(record.id, { ...brief(record), merged: [] });
  for (const record of records)
    if (!people.has(record.id)) people.get(lines.get(record.id) ?? '')?.merged.push(brief(record));
  return [...people.values()];
}

/** The person that a link names, also by an id that they no longer go by. */
export function findPerson(people: readonly Person[], id: string | undefined): Person | undefined {
  const goesBy = (person: Person): boolean =>
    [person, ...person.merged].some((each) => each.id === id || each.formerId === id);
  return id === undefined ? undefined : (people.find((person) => person.id === id) ?? people.find(goesBy));
}
