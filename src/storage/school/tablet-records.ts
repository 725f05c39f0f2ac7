import { isObservedRecord, observedTestOf } from '../../certify/observation/observed-test';
import { plainWords, type Identity } from '../../certify/people/identity';
import { idsOf, isPerson, peopleOf, type PersonRecord } from '../../certify/people/person';
import { isExamRecord, isResultRecord } from '../../certify/records/records';
import { isSummary, type Summary } from '../../certify/records/result-summary';
import { isReview, reviewOf } from '../../certify/records/supervisor-review';
import { upgradeRecords } from '../../certify/records/upgrade-records';
import { groupBy } from '../../formats/group-by';
import type { TabletPerson, TabletRecord } from '../../school/transfer/routes';
import { parseRecord } from '../backup/backup-record';
import type { Backup } from '../backup/read';
import { parseAll } from '../backup/report';
import { isHouseRecord } from '../house-store';

export const MOVED_KINDS = ['person', 'house', 'exam', 'result', 'observed'] as const;

/** What a list calls a record. */
export interface RecordLabel {
  readonly kind: (typeof MOVED_KINDS)[number];
  readonly who?: Identity | undefined;
  readonly name?: string | undefined;
}

/** `record` is null if it is too damaged to send. */
export interface Labelled<T> {
  readonly label: RecordLabel;
  readonly record: T | null;
}

/** A supervisor's records from a backup of any version, in the form that the school takes. */
export interface TabletRecords {
  readonly people: readonly Labelled<TabletPerson>[];
  /** Houses, exams, results and observed tests. A result is parsed only when its turn comes. */
  records(): Iterable<Labelled<TabletRecord>>;
  readonly count: number;
}

function tabletPeopleOf(records: readonly PersonRecord[]): TabletPerson[] {
  const people = peopleOf(records);
  const keyOf = ({ name }: Identity): string => plainWords(name).sort().join('');
  const alike = groupBy(people, keyOf);
  return people.map((person) => ({
    ids: idsOf(person),
    name: person.name,
    badge: person.badge,
    namesake: (alike.get(keyOf(person))?.length ?? 0) > 1,
  }));
}

export function tabletRecordsOf({ stores }: Backup): TabletRecords {
  const [lines = [], summaries = [], reviews = [], houses = [], exams = [], observed = []] = (
    ['people', 'summaries', 'reviews', 'houses', 'exams', 'observations'] as const
  ).map((name) => parseAll(stores.get(name)));
  const results = stores.get('results') ?? [];
  const old = upgradeRecords({ people: lines, summaries, reviews }, lines.filter(isPerson));
  const people = tabletPeopleOf([...lines.filter(isPerson), ...old.people]);
  const owners = new Map(people.flatMap((person) => person.ids.map((id) => [id, person] as const)));
  const reviewById = new Map([...old.reviews, ...reviews.filter(isReview)].map((each) => [each.id, each]));
  const summaryById = new Map<string, Summary>(
    [...old.summaries, ...summaries.filter(isSummary)].map((each) => [each.id, each]),
  );

  const resultOf = (stored: { readonly id: string }): Labelled<TabletRecord> => {
    const [review, summary] = [reviewById.get(stored.id), summaryById.get(stored.id)];
    const owner = owners.get(review ? reviewOf(review).person : (summary?.person ?? '')) ?? null;
    const label = { kind: 'result', who: owner ?? summary?.candidate, name: summary?.exam } as const;
    if (!review || !isResultRecord(stored)) return { label, record: null };
    const events = review.events.map((event) => ({ ...event }));
    return { label, record: { kind: 'result', owner, result: { ...stored.result }, events } };
  };
  const observedOf = (stored: unknown): Labelled<TabletRecord> => {
    const owner = isObservedRecord(stored) ? owners.get(observedTestOf(stored).person) : undefined;
    const record = owner ? ({ kind: 'observed', owner, record: { ...(stored as object) } } as const) : null;
    return { label: { kind: 'observed', who: owner }, record };
  };
  function* records(): Iterable<Labelled<TabletRecord>> {
    for (const each of houses)
      yield isHouseRecord(each)
        ? {
            label: { kind: 'house', name: each.house.name },
            record: { kind: 'house', game: each.game, house: each.house },
          }
        : { label: { kind: 'house' }, record: null };
    for (const each of exams)
      yield isExamRecord(each)
        ? { label: { kind: 'exam', name: each.exam.name }, record: { kind: 'exam', record: { ...each } } }
        : { label: { kind: 'exam' }, record: null };
    for (const each of results) yield resultOf(parseRecord(each));
    yield* observed.map(observedOf);
  }

  const damaged = lines.filter((each) => !isPerson(each) && !old.replaced.has(each));
  const roster: Labelled<TabletPerson>[] = [
    ...people.map((record) => ({ label: { kind: 'person', who: record } as const, record })),
    ...damaged.map(() => ({ label: { kind: 'person' } as const, record: null })),
  ];
  const count = [roster, houses, exams, results, observed].reduce((sum, { length }) => sum + length, 0);
  return { people: roster, records, count };
}
