import { appendEvents, latestEvents, mergeHistories } from '../../formats/event-history';
import { groupBy } from '../../formats/group-by';
import { bareBadge, plainWords, sameName, type Identity } from '../people/identity';
import {
  applyPersonChange,
  mainIdsOf,
  mergeTargetsOf,
  peopleOf,
  withEvents,
  type Person,
  type PersonRecord,
} from '../people/person';
import { ofKind, signOffsIn, type ReviewEvent, type ReviewEventData } from './supervisor-review';

/** The answer for a record that matches no one on this device. */
export const SOMEONE_ELSE = 'someone-else';

/** Keeps a question short when many people have the same name. */
export const MAX_OPTIONS = 4;

export interface IdentityWithId extends Identity {
  readonly id: string;
}

/** Something that a merge must ask the user. The answer is the id of an option, or `SOMEONE_ELSE`. */
export interface Question {
  readonly id: string;
  /**
   * `person`, `learner`: is this one of those who are here?
   * `merged`: two devices merged this person differently.
   * `owner`: two devices placed this result on different people. Its subject is the exam, and it has no other answer.
   */
  readonly kind: 'person' | 'learner' | 'merged' | 'owner';
  readonly subject: Identity;
  /** The date of the result, in an `owner` question. */
  readonly satOn?: string | undefined;
  readonly options: readonly (IdentityWithId & { readonly signed?: boolean })[];
  /** The one option with the very same name and badge. */
  readonly likely?: string;
}

/** Gives the answer, or undefined while there is none. */
export type Ask = (question: Question) => string | undefined;

export function likelyAmong(subject: Identity, options: readonly IdentityWithId[]): Pick<Question, 'likely'> {
  const alike = options.filter(({ name, badge }) => badge === subject.badge && sameName(name, subject.name));
  return alike[0] && alike.length === 1 ? { likely: alike[0].id } : {};
}

function identityOf({ id, name, badge }: IdentityWithId): IdentityWithId {
  return { id, name, badge };
}

/** Keys that two records of the same person are likely to share. `results` holds the ids of each person's results. */
function matchKeysOf(person: Person, results: ReadonlyMap<string, readonly string[]>): string[] {
  return [person, ...person.merged].flatMap(({ id, name, badge, formerId }) => {
    const words = plainWords(name);
    return [
      `both ${words.toSorted().join()} ${bareBadge(badge)}`,
      ...(results.get(id) ?? []).map((result) => `result ${result}`),
      ...(badge ? [`badge ${bareBadge(badge)}`] : []),
      ...(formerId ? [`id ${formerId}`] : []),
      `name ${words.toSorted().join('')}`,
      `name ${words.join('')}`,
    ];
  });
}

export interface MergeSide {
  readonly people: readonly PersonRecord[];
  /** The ids of the results that are placed on each of them. */
  readonly results: ReadonlyMap<string, readonly string[]>;
}

function unionOfPeople(records: readonly PersonRecord[]): Map<string, PersonRecord> {
  const merged = new Map<string, PersonRecord>();
  for (const [id, all] of groupBy(records, ({ id }) => id)) {
    const first = all[0] as PersonRecord;
    const events = mergeHistories(all.map((each) => each.events));
    const updatedAt = all.reduce((last, each) => Math.max(last, each.updatedAt), 0);
    merged.set(id, events.length === first.events.length ? first : withEvents(first, events, updatedAt));
  }
  return merged;
}

/** The people of both sides, by id. An unchanged person is the same object as in `here`. */
export function mergePeople(here: MergeSide, there: MergeSide, ask: Ask, now: number): Map<string, PersonRecord> {
  const records = unionOfPeople([...here.people, ...there.people]);
  const merge = (id: string, answer: string): void => {
    const into = answer === SOMEONE_ELSE ? null : answer;
    records.set(id, applyPersonChange(records.get(id) as PersonRecord, { kind: 'merged', into }, now));
  };

  for (const before of here.people) {
    const record = records.get(before.id) as PersonRecord;
    const targets = record === before ? [] : [...new Set(mergeTargetsOf(record))];
    if (targets.length < 2) continue;
    const options = targets
      .flatMap((id) => records.get(id ?? '') ?? [])
      .slice(0, MAX_OPTIONS)
      .map(identityOf);
    const answer = ask({ id: `merged ${record.id}`, kind: 'merged', subject: identityOf(record), options });
    if (answer) merge(record.id, answer);
  }

  // Two people who are both on one roster are known to be different people.
  const people = peopleOf([...records.values()]);
  const absentFrom = (side: MergeSide): Person[] => {
    const ids = new Set(side.people.map(({ id }) => id));
    return people.filter((person) => [person, ...person.merged].every(({ id }) => !ids.has(id)));
  };
  const byMatchKey = new Map<string, Person[]>();
  for (const person of absentFrom(there))
    for (const key of new Set(matchKeysOf(person, here.results)))
      byMatchKey.set(key, [...(byMatchKey.get(key) ?? []), person].slice(0, MAX_OPTIONS));
  for (const person of absentFrom(here)) {
    const alike = new Set(matchKeysOf(person, there.results).flatMap((key) => byMatchKey.get(key) ?? []));
    const options = [...alike].slice(0, MAX_OPTIONS).map(identityOf);
    if (options.length === 0) continue;
    const subject = identityOf(person);
    const answer = ask({
      id: `person ${person.id}`,
      kind: 'person',
      subject,
      options,
      ...likelyAmong(subject, options),
    });
    if (answer && answer !== SOMEONE_ELSE) merge(person.id, answer);
  }
  return records;
}

/** Finds the person on the roster whom an id belongs to, after any merges. */
export function mainPersonFinder(
  records: ReadonlyMap<string, PersonRecord>,
): (id: string) => IdentityWithId | undefined {
  const mainIds = mainIdsOf([...records.values()]);
  return (id) => {
    const record = records.get(mainIds.get(id) ?? '');
    return record && identityOf(record);
  };
}

/** If a review's merged events give it two owners, asks which is right and adds the answer as an event. */
export function resolveOwner(
  events: readonly ReviewEvent[],
  about: Pick<Question, 'id' | 'subject' | 'satOn'>,
  mainPersonOf: (id: string) => IdentityWithId | undefined,
  ask: Ask,
  now: number,
): readonly ReviewEvent[] {
  const signOffs = signOffsIn(events);
  const owners = new Map<string, Question['options'][number]>();
  for (const { kind, person } of [...latestEvents(events, ofKind('placed')), ...signOffs]) {
    const owner = mainPersonOf(person);
    if (owner) owners.set(owner.id, { ...owner, signed: kind === 'signed' });
  }
  if (owners.size < 2) return events;
  const person = ask({ ...about, kind: 'owner', options: [...owners.values()].slice(0, MAX_OPTIONS) });
  if (!person) return events;
  const others = signOffs.filter((each) => mainPersonOf(each.person)?.id !== person).map(({ id }) => id);
  const undone: ReviewEventData[] = others.length > 0 ? [{ kind: 'unsigned', signOffs: others }] : [];
  return appendEvents<ReviewEventData>(events, [{ kind: 'placed', person }, ...undone], now);
}
