import * as v from 'valibot';
import { isAttemptRecord } from '../../certify/attempt/attempt-record';
import type { Result } from '../../certify/attempt/result';
import type { Exam } from '../../certify/exam/exam';
import {
  applyObservedChange,
  isObservedRecord,
  newObservedRecord,
  observedTestOf,
  type ObservedChange,
  type ObservedRecord,
  type ObservedSetUp,
  type ObservedTest,
} from '../../certify/observation/observed-test';
import { rosterKeyOf, sameName, type Identity } from '../../certify/people/identity';
import {
  applyPersonChange,
  isPerson,
  mainIdsOf,
  newPerson,
  peopleOf,
  type Person,
  type PersonRecord,
} from '../../certify/people/person';
import {
  applyReviewChange,
  fileResult,
  type FiledResult,
  type FilingOptions,
  type ReviewChange,
} from '../../certify/records/filed-result';
import { candidateOf, matchCandidate } from '../../certify/records/match-candidate';
import {
  isExamRecord,
  isResultRecord,
  RECORD_VERSION,
  type CertifyRecords,
  type FilingOutcome,
  type RecordLists,
} from '../../certify/records/records';
import { isSummary, slipsOf, slipsSchema, type Slips, type Summary } from '../../certify/records/result-summary';
import { isReview, REVIEW_VERSION, reviewOf } from '../../certify/records/supervisor-review';
import { isOldPerson, isOldSummary } from '../../certify/records/upgrade-records';
import { InputError } from '../../engine/input-error';
import { shortFingerprintOf } from '../../formats/fingerprint';
import { sameJson } from '../../formats/same-json';
import { nextVersionHistory } from '../../formats/version-history';
import { randomId } from '../browser/random-id';
import { orInputError, type Database } from '../database/database';
import { dryRun, transact, type Changes, type Work } from '../database/transaction';
import { database } from '../device';
import { upgradeSupervisorRecords } from './upgrade-supervisor-records';

const RESULT_STORES = ['results', 'summaries', 'slips', 'reviews'] as const;
const STORES = ['people', 'exams', 'sittings', 'observations', ...RESULT_STORES] as const;
const LIST_STORES = ['people', 'summaries', 'exams'] as const;

async function peopleIn(changes: Changes): Promise<PersonRecord[]> {
  return (await changes.all('people')).filter(isPerson);
}

async function personIn(changes: Changes, id: string): Promise<PersonRecord> {
  const record = await changes.get('people', id);
  if (!isPerson(record)) throw new InputError('noPerson');
  return record;
}

function idsOf(person: Person): string[] {
  return [person, ...person.merged].map(({ id }) => id);
}

async function summariesOf(changes: Changes, person: Person): Promise<unknown[]> {
  const index = changes.stored('summaries').index('byPerson');
  return (await Promise.all(idsOf(person).map((id) => index.getAll(id) as Promise<unknown[]>))).flat();
}

function addPerson(changes: Changes, identity: Identity): string {
  const record = newPerson(randomId(), identity, Date.now());
  changes.put('people', record);
  return record.id;
}

async function loadFiledResult(changes: Changes, id: string): Promise<FiledResult> {
  const [record, summary, review] = await Promise.all(
    (['results', 'summaries', 'reviews'] as const).map((name) => changes.get(name, id)),
  );
  if (!isResultRecord(record) || !isSummary(summary) || !isReview(review)) throw new InputError('noResult');
  return { result: record.result, summary, review: reviewOf(review) };
}

/** A note or a tick does not change the summary. It is then not written, so that lists need not reload. */
function saveReview(changes: Changes, filed: FiledResult, before?: FiledResult): FiledResult {
  const { result, summary, review } = filed;
  changes.put('reviews', { version: REVIEW_VERSION, id: summary.id, events: review.events });
  if (!before || !sameJson({ ...before.summary, updatedAt: 0 }, { ...summary, updatedAt: 0 }))
    changes.put('summaries', summary);
  changes.put('slips', slipsOf(result, review));
  return filed;
}

/** If the result's person was merged into another, shows the result under that other person. */
async function withMainPerson(changes: Changes, filed: FiledResult): Promise<FiledResult> {
  const person = mainIdsOf(await peopleIn(changes)).get(filed.summary.person) ?? '';
  return { ...filed, summary: { ...filed.summary, person } };
}

async function observedRecordIn(changes: Changes, id: string): Promise<ObservedRecord> {
  const record = await changes.get('observations', id);
  if (!isObservedRecord(record)) throw new InputError('noObservedTest');
  return record;
}

async function file(changes: Changes, result: Result, options: FilingOptions): Promise<FilingOutcome> {
  const { fingerprint: id } = result;
  const now = Date.now();
  const known = await changes.get('summaries', id);
  if (known !== undefined) {
    const watched = options.arrived === 'here' && isSummary(known) && known.arrived === 'file';
    if (watched)
      saveReview(
        changes,
        fileResult(result, { arrived: 'here' }, [], now, (await loadFiledResult(changes, id)).review),
      );
    return 'already-here';
  }
  const people = peopleOf(await peopleIn(changes));
  const candidate = candidateOf(result);
  const place = people.find((each) => idsOf(each).includes(options.person ?? '')) ?? matchCandidate(candidate, people);
  const found = typeof place === 'string' ? undefined : place;
  const person = place === 'newcomer' ? addPerson(changes, candidate) : found?.id;
  const others = found ? (await summariesOf(changes, found)).filter(isSummary) : [];
  changes.put('results', { version: RECORD_VERSION, id, updatedAt: now, result });
  saveReview(changes, fileResult(result, { ...options, person }, others, now));
  if (place === 'unsure') return 'unplaced';
  const sameAttempt = await changes.stored('summaries').index('byAttempt').getKey(result.id);
  return sameAttempt !== undefined ? 'beside' : found ? 'added' : 'newcomer';
}

/** The supervisor's records on this device. The rules about them are in `certify`. */
export class CertifyStore implements CertifyRecords {
  private upgrading: Promise<void> | null = null;

  constructor(private readonly database: Database) {}

  async lists(): Promise<RecordLists> {
    const load = (): Promise<unknown[][]> =>
      this.read((changes) => Promise.all([...LIST_STORES, 'observations' as const].map((name) => changes.all(name))));
    let stored = await load();
    let valid = stored[1]?.filter(isSummary) ?? [];
    // The check for old records looks only at people. It misses old results whose person's record is damaged.
    if (valid.length !== stored[1]?.length && stored[1]?.some(isOldSummary)) {
      await orInputError('recordsNotKept', upgradeSupervisorRecords(this.database));
      stored = await load();
      valid = stored[1]?.filter(isSummary) ?? [];
    }
    const records = stored[0]?.filter(isPerson) ?? [];
    const exams = (stored[2]?.filter(isExamRecord) ?? []).sort((a, b) => b.updatedAt - a.updatedAt);
    const mainIds = mainIdsOf(records);
    const summaries = valid.map((each): Summary => {
      const person = mainIds.get(each.person) ?? '';
      return person === each.person ? each : { ...each, person };
    });
    const observedTests = (stored[3]?.filter(isObservedRecord) ?? [])
      .map(observedTestOf)
      .map((test) => ({ ...test, person: mainIds.get(test.person) ?? '' }));
    const damaged = stored.flat().length - records.length - summaries.length - exams.length - observedTests.length;
    return { people: peopleOf(records, mainIds), summaries, exams, observedTests, damaged };
  }

  watch(watcher: (inRegister: boolean) => void): () => void {
    return this.database.watch((stores) => {
      const inRegister = LIST_STORES.some((name) => stores.includes(name));
      if (inRegister || stores.includes('reviews') || stores.includes('observations')) watcher(inRegister);
    });
  }

  batch<T>(work: () => Promise<T>): Promise<T> {
    return this.database.batch(work);
  }

  addPeople(identities: readonly Identity[]): Promise<void> {
    return this.write(async (changes) => {
      const keys = new Set(peopleOf(await peopleIn(changes)).map(rosterKeyOf));
      for (const each of identities)
        if (!keys.has(rosterKeyOf(each)) && keys.add(rosterKeyOf(each))) addPerson(changes, each);
    });
  }

  changePerson(person: Person, { name, badge }: Identity): Promise<void> {
    const fields = { ...(name !== person.name && { name }), ...(badge !== person.badge && { badge }) };
    return this.write(async (changes) => {
      const record = await personIn(changes, person.id);
      if (Object.keys(fields).length > 0)
        changes.put('people', applyPersonChange(record, { kind: 'named', ...fields }, Date.now()));
    });
  }

  mergePerson(id: string, into: string | null): Promise<void> {
    return this.write(async (changes) => {
      const record = await personIn(changes, id);
      const mainIds = mainIdsOf(await peopleIn(changes));
      if (into !== null && !mainIds.has(into)) throw new InputError('noPerson');
      if (into === null || mainIds.get(into) !== mainIds.get(id))
        changes.put('people', applyPersonChange(record, { kind: 'merged', into }, Date.now()));
    });
  }

  deletePerson(id: string): Promise<void> {
    return this.write(async (changes) => {
      const person = peopleOf(await peopleIn(changes)).find((each) => each.id === id);
      if (!person) return;
      for (const each of idsOf(person)) changes.delete('people', each);
      for (const summary of (await summariesOf(changes, person)) as Summary[])
        for (const name of RESULT_STORES) changes.delete(name, summary.id);
      for (const record of (await changes.all('observations')).filter(isObservedRecord))
        if (idsOf(person).includes(observedTestOf(record).person)) changes.delete('observations', record.id);
      // Filing one of their unfinished attempts would put them back on the roster.
      for (const sitting of (await changes.all('sittings')).filter(isAttemptRecord)) {
        const { candidate, mock } = sitting.attempt;
        const named = !mock && rosterKeyOf(candidate) === rosterKeyOf(person) && sameName(candidate.name, person.name);
        if (sitting.person ? idsOf(person).includes(sitting.person) : named) changes.delete('sittings', sitting.id);
      }
      // The undo journal may hold copies of their records.
      await changes.stored('undo').clear();
    });
  }

  saveExam(exam: Exam, read?: Exam): Promise<void> {
    return this.write(async (changes) => {
      const stored = await changes.get('exams', exam.id);
      const before = isExamRecord(stored) ? stored : undefined;
      if (before && sameJson(before.exam, exam)) return;
      if (before && read && !sameJson(before.exam, read)) throw new InputError('stale', { case: 'exam' });
      const history = before && nextVersionHistory(before, shortFingerprintOf(before.exam));
      changes.put('exams', { version: RECORD_VERSION, id: exam.id, updatedAt: Date.now(), exam, ...history });
    });
  }

  deleteExam(id: string): Promise<void> {
    return this.write((changes) => changes.delete('exams', id));
  }

  file(result: Result, options: FilingOptions): Promise<FilingOutcome> {
    return this.write((changes) => file(changes, result, options));
  }

  filedResult(id: string): Promise<FiledResult> {
    return this.read(async (changes) => withMainPerson(changes, await loadFiledResult(changes, id)));
  }

  review(id: string, wanted: ReviewChange): Promise<FiledResult> {
    return this.write(async (changes) => {
      if ('person' in wanted) await personIn(changes, wanted.person);
      const stored = await loadFiledResult(changes, id);
      return withMainPerson(
        changes,
        saveReview(changes, applyReviewChange(await withMainPerson(changes, stored), wanted, Date.now()), stored),
      );
    });
  }

  placeOnNewcomer(id: string, identity: Identity): Promise<FiledResult> {
    return this.write(async (changes) => {
      const before = await withMainPerson(changes, await loadFiledResult(changes, id));
      return saveReview(changes, applyReviewChange(before, { person: addPerson(changes, identity) }, Date.now()));
    });
  }

  async slips(ids: readonly string[]): Promise<Slips[]> {
    const stored = await this.read((changes) => Promise.all(ids.map((id) => changes.get('slips', id))));
    return stored.filter((each) => v.is(slipsSchema, each));
  }

  startObservedTest(setUp: ObservedSetUp): Promise<string> {
    const id = randomId();
    return this.write(async (changes) => {
      await personIn(changes, setUp.person);
      changes.put('observations', newObservedRecord(id, setUp, Date.now()));
      return id;
    });
  }

  observedTest(id: string): Promise<ObservedTest> {
    return this.read(async (changes) => observedTestOf(await observedRecordIn(changes, id)));
  }

  observe(id: string, change: ObservedChange): Promise<ObservedTest> {
    return this.write(async (changes) => {
      const record = applyObservedChange(await observedRecordIn(changes, id), change, Date.now());
      changes.put('observations', record);
      return observedTestOf(record);
    });
  }

  private read<T>(work: Work<T>): Promise<T> {
    return orInputError(
      'recordsNotKept',
      this.upgraded().then(() => dryRun(this.database, STORES, work)),
    );
  }

  private write<T>(work: Work<T>): Promise<T> {
    return orInputError(
      'recordsNotKept',
      this.upgraded().then(() => transact(this.database, STORES, work)),
    );
  }

  private upgraded(): Promise<void> {
    const check = async (): Promise<void> => {
      const people = await this.database.use((connection) => connection.getAll('people'));
      if (people.some(isOldPerson)) await upgradeSupervisorRecords(this.database);
    };
    return (this.upgrading ??= check().catch((error: unknown) => {
      this.upgrading = null;
      throw error;
    }));
  }
}

export const certifyStore: CertifyRecords = new CertifyStore(database);
