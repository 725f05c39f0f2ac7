import { isObservedRecord, type ObservedRecord } from '../../certify/observation/observed-test';
import { rosterKeyOf, type Identity } from '../../certify/people/identity';
import { idsOf, isPerson, newPerson, peopleOf, type Person, type PersonRecord } from '../../certify/people/person';
import type { FiledResult } from '../../certify/records/filed-result';
import type { RecordStorage } from '../../certify/records/record-storage';
import { isExamRecord, isResultRecord, RECORD_VERSION, type ExamRecord } from '../../certify/records/records';
import { isSummary, slipsOf, type Summary } from '../../certify/records/result-summary';
import { isReview, REVIEW_VERSION, reviewOf } from '../../certify/records/supervisor-review';
import { randomId } from '../browser/random-id';
import type { StoreName } from '../database/database';
import type { Changes } from '../database/transaction';

/** A supervisor's records in one transaction of IndexedDB. */
export class DeviceRecordStorage implements RecordStorage {
  constructor(private readonly changes: Changes) {}

  personRecord(id: string): Promise<PersonRecord | undefined> {
    return this.get('people', id, isPerson);
  }

  async person(id: string): Promise<Person | undefined> {
    return (await this.peopleToMatch()).find((each) => idsOf(each).includes(id));
  }

  async peopleToMatch(): Promise<Person[]> {
    return peopleOf((await this.changes.all('people')).filter(isPerson));
  }

  async takenKeys(): Promise<Set<string>> {
    return new Set((await this.peopleToMatch()).map(rosterKeyOf));
  }

  addPeople(identities: readonly Identity[], now: number): Promise<string[]> {
    const records = identities.map((identity) => newPerson(randomId(), identity, now));
    for (const record of records) this.changes.put('people', record);
    return Promise.resolve(records.map(({ id }) => id));
  }

  savePerson(record: PersonRecord): Promise<void> {
    return Promise.resolve(this.changes.put('people', record));
  }

  exam(id: string): Promise<ExamRecord | undefined> {
    return this.get('exams', id, isExamRecord);
  }

  saveExam(record: ExamRecord): Promise<void> {
    return Promise.resolve(this.changes.put('exams', record));
  }

  async arrivalOf(id: string): Promise<Summary['arrived'] | null | undefined> {
    const stored = await this.changes.get('summaries', id);
    return stored === undefined ? undefined : isSummary(stored) ? stored.arrived : null;
  }

  async hasAttempt(attempt: string): Promise<boolean> {
    return (await this.changes.stored('summaries').index('byAttempt').getKey(attempt)) !== undefined;
  }

  async summariesOf(person: Person): Promise<Summary[]> {
    return (await this.storedSummariesOf(person)).filter(isSummary);
  }

  /** Damaged ones too. */
  async storedSummariesOf(person: Person): Promise<{ id: string }[]> {
    const index = this.changes.stored('summaries').index('byPerson');
    return (await Promise.all(idsOf(person).map((id) => index.getAll(id) as Promise<{ id: string }[]>))).flat();
  }

  async filedResult(id: string): Promise<FiledResult | undefined> {
    const [record, summary, review] = await Promise.all([
      this.get('results', id, isResultRecord),
      this.get('summaries', id, isSummary),
      this.get('reviews', id, isReview),
    ]);
    return record && summary && review && { result: record.result, summary, review: reviewOf(review) };
  }

  addResult(filed: FiledResult): Promise<void> {
    const { id, updatedAt } = filed.summary;
    this.changes.put('results', { version: RECORD_VERSION, id, updatedAt, result: filed.result });
    return this.saveReview(filed, true);
  }

  saveReview({ result, summary, review }: FiledResult, listed: boolean): Promise<void> {
    this.changes.put('reviews', { version: REVIEW_VERSION, id: summary.id, events: review.events });
    if (listed) this.changes.put('summaries', summary);
    return Promise.resolve(this.changes.put('slips', slipsOf(result, review)));
  }

  observed(id: string): Promise<ObservedRecord | undefined> {
    return this.get('observations', id, isObservedRecord);
  }

  saveObserved(record: ObservedRecord): Promise<void> {
    return Promise.resolve(this.changes.put('observations', record));
  }

  private async get<T>(name: StoreName, id: string, isSound: (stored: unknown) => stored is T): Promise<T | undefined> {
    const stored = await this.changes.get(name, id);
    return isSound(stored) ? stored : undefined;
  }
}
