import * as v from 'valibot';
import { isAttemptRecord } from '../../certify/attempt/attempt-record';
import type { Result } from '../../certify/attempt/result';
import type { Exam } from '../../certify/exam/exam';
import {
  isObservedRecord,
  observedTestOf,
  type ObservedChange,
  type ObservedSetUp,
  type ObservedTest,
} from '../../certify/observation/observed-test';
import { rosterKeyOf, sameName, type Identity } from '../../certify/people/identity';
import { idsOf, isPerson, peopleOf, type Person } from '../../certify/people/person';
import type { FiledResult, FilingOptions, ReviewChange } from '../../certify/records/filed-result';
import { RecordKeeper } from '../../certify/records/record-keeper';
import {
  isExamRecord,
  listsOf,
  type CertifyRecords,
  type FilingOutcome,
  type RecordLists,
} from '../../certify/records/records';
import { isSummary, slipsSchema, type Slips } from '../../certify/records/result-summary';
import { isOldPerson, isOldSummary } from '../../certify/records/upgrade-records';
import { randomId } from '../browser/random-id';
import { orInputError, type Database } from '../database/database';
import { dryRun, transact, type Changes, type Work } from '../database/transaction';
import { database } from '../device';
import { DeviceRecordStorage } from './device-record-storage';
import { upgradeSupervisorRecords } from './upgrade-supervisor-records';

const RESULT_STORES = ['results', 'summaries', 'slips', 'reviews'] as const;
const STORES = ['people', 'exams', 'sittings', 'observations', ...RESULT_STORES] as const;
const LIST_STORES = ['people', 'summaries', 'exams'] as const;

function keeperOf(changes: Changes): RecordKeeper {
  return new RecordKeeper(new DeviceRecordStorage(changes), Date.now());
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
    const exams = stored[2]?.filter(isExamRecord) ?? [];
    const observed = stored[3]?.filter(isObservedRecord) ?? [];
    const damaged = stored.flat().length - records.length - valid.length - exams.length - observed.length;
    return { ...listsOf({ people: peopleOf(records), summaries: valid, exams, observed }), damaged };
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
    return this.write((changes) => keeperOf(changes).addPeople(identities));
  }

  changePerson(person: Person, identity: Identity): Promise<void> {
    return this.write((changes) => keeperOf(changes).changePerson(person.id, person, identity));
  }

  async mergePerson(id: string, into: string | null): Promise<void> {
    await this.write((changes) => keeperOf(changes).mergePerson(id, into));
  }

  deletePerson(id: string): Promise<void> {
    return this.write(async (changes) => {
      const storage = new DeviceRecordStorage(changes);
      const person = await storage.person(id);
      if (person?.id !== id) return;
      for (const each of idsOf(person)) changes.delete('people', each);
      for (const summary of await storage.storedSummariesOf(person))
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
    return this.write((changes) => keeperOf(changes).saveExam(exam, read));
  }

  deleteExam(id: string): Promise<void> {
    return this.write((changes) => changes.delete('exams', id));
  }

  file(result: Result, options: FilingOptions): Promise<FilingOutcome> {
    return this.write((changes) => keeperOf(changes).file(result, options));
  }

  filedResult(id: string): Promise<FiledResult> {
    return this.read((changes) => keeperOf(changes).filedResult(id));
  }

  review(id: string, change: ReviewChange): Promise<FiledResult> {
    return this.write((changes) => keeperOf(changes).review(id, change));
  }

  placeOnNewcomer(id: string, identity: Identity): Promise<FiledResult> {
    return this.write((changes) => keeperOf(changes).placeOnNewcomer(id, identity));
  }

  async slips(ids: readonly string[]): Promise<Slips[]> {
    const stored = await this.read((changes) => Promise.all(ids.map((id) => changes.get('slips', id))));
    return stored.filter((each) => v.is(slipsSchema, each));
  }

  async startObservedTest(setUp: ObservedSetUp): Promise<string> {
    const id = randomId();
    await this.write((changes) => keeperOf(changes).startObservedTest(id, setUp));
    return id;
  }

  observedTest(id: string): Promise<ObservedTest> {
    return this.read((changes) => keeperOf(changes).observedTest(id));
  }

  observe(id: string, change: ObservedChange): Promise<ObservedTest> {
    return this.write((changes) => keeperOf(changes).observe(id, change));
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
