import * as v from 'valibot';
import { appendEvents, eventFields, latestEvents, type HistoryEvent } from '../../formats/event-history';
import { timeSchema } from '../../formats/time';
import type { Identity } from './identity';

const PERSON_VERSION = 2;

export type PersonChange =
  /** It holds only what changed, so that a new name on one device and a new badge on another both count. */
  | { readonly kind: 'named'; readonly name?: string; readonly badge?: string }
  /** Null undoes a merge. */
  | { readonly kind: 'merged'; readonly into: string | null };
export type PersonEvent = PersonChange & HistoryEvent;

/** `name` and `badge` are computed from the events. */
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
  updatedAt: timeSchema,
  formerId: text,
  name: v.string(),
  badge: v.string(),
  events: v.array(
    v.variant('kind', [
      v.object({ ...eventFields, kind: v.literal('named'), name: text, badge: text }),
      v.object({ ...eventFields, kind: v.literal('merged'), into: v.nullable(v.string()) }),
    ]),
  ),
});

/** False for a record that is damaged, or of another version. */
export function isPerson(stored: unknown): stored is PersonRecord {
  return v.is(personSchema, stored);
}

/** A person as the roster shows them, after any merges. */
export interface Person extends Identity {
  readonly id: string;
  readonly formerId?: string;
  /** The records that have been merged into this one. */
  readonly merged: readonly (Identity & { readonly id: string; readonly formerId?: string })[];
}

/** Their own id, and those of the records that were merged into them. */
export function idsOf(person: Person): string[] {
  return [person, ...person.merged].map(({ id }) => id);
}

export function withEvents(record: PersonRecord, events: readonly PersonEvent[], updatedAt: number): PersonRecord {
  let { name, badge } = record;
  for (const event of events) if (event.kind === 'named') ({ name = name, badge = badge } = event);
  return { ...record, name, badge, events, updatedAt };
}

export function applyPersonChange(record: PersonRecord, change: PersonChange, at: number): PersonRecord {
  return withEvents(record, appendEvents(record.events, [change], at), at);
}

export function newPerson(id: string, { name, badge }: Identity, at: number): PersonRecord {
  const blank = { version: PERSON_VERSION, id, updatedAt: at, name, badge, events: [] } as const;
  return applyPersonChange(blank, { kind: 'named', name, badge }, at);
}

/** The id that a record was last merged into. There are several if two devices decided differently. */
export function mergeTargetsOf({ events }: PersonRecord): (string | null)[] {
  return latestEvents(events, (event) => event.kind === 'merged').map(({ into }) => into);
}

/** Maps each record's id to that of its main record: the one that it was finally merged into, or else itself. */
export function mainIdsOf(records: readonly PersonRecord[]): Map<string, string> {
  const into = new Map(records.map((record) => [record.id, mergeTargetsOf(record).at(-1)]));
  const mainIds = new Map<string, string>();
  for (const { id } of records) {
    const path = new Set<string>();
    let at = id;
    while (!mainIds.has(at) && !path.has(at)) {
      path.add(at);
      const next = into.get(at);
      if (next && into.has(next)) at = next;
    }
    // Two devices may have merged the same records in opposite directions, which makes a cycle.
    const cycle = [...path].slice([...path].indexOf(at));
    const mainId = mainIds.get(at) ?? cycle.reduce((a, b) => (a < b ? a : b));
    for (const each of path) mainIds.set(each, mainId);
  }
  return mainIds;
}

export function peopleOf(records: readonly PersonRecord[], mainIds = mainIdsOf(records)): Person[] {
  const brief = ({ id, name, badge, formerId }: PersonRecord): Omit<Person, 'merged'> => ({
    ...{ id, name, badge },
    ...(formerId && { formerId }),
  });
  const people = new Map<string, Person & { merged: Person['merged'][number][] }>();
  for (const record of records)
    if (mainIds.get(record.id) === record.id) people.set(record.id, { ...brief(record), merged: [] });
  for (const record of records)
    if (!people.has(record.id)) people.get(mainIds.get(record.id) ?? '')?.merged.push(brief(record));
  return [...people.values()];
}

/** Finds a person by id. An old or merged id works too, so that old links still open. */
export function findPerson(people: readonly Person[], id: string | undefined): Person | undefined {
  const goesBy = (person: Person): boolean =>
    [person, ...person.merged].some((each) => each.id === id || each.formerId === id);
  return id === undefined ? undefined : (people.find((person) => person.id === id) ?? people.find(goesBy));
}
