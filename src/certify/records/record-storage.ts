import type { ObservedRecord } from '../observation/observed-test';
import type { Candidate, Identity } from '../people/identity';
import type { Person, PersonRecord } from '../people/person';
import type { FiledResult } from './filed-result';
import type { ExamRecord } from './records';
import type { Summary } from './result-summary';

/** What `RecordKeeper` needs of a database, within one transaction. A record that cannot be read counts as missing. */
export interface RecordStorage {
  personRecord(id: string): Promise<PersonRecord | undefined>;
  /** The person that `id` counts for, after any merges. */
  person(id: string): Promise<Person | undefined>;
  /** Those whom a candidate's name and badge are to be compared with. */
  peopleToMatch(candidate: Candidate): Promise<Person[]>;
  /** At least those of these roster keys that someone has. */
  takenKeys(keys: readonly string[]): Promise<Set<string>>;
  /** Gives their new ids. */
  addPeople(identities: readonly Identity[], now: number): Promise<string[]>;
  savePerson(record: PersonRecord): Promise<void>;

  exam(id: string): Promise<ExamRecord | undefined>;
  saveExam(record: ExamRecord): Promise<void>;

  /** How a result came here. It is null for one that cannot be read, and undefined for one that is not here. */
  arrivalOf(id: string): Promise<Summary['arrived'] | null | undefined>;
  hasAttempt(attempt: string): Promise<boolean>;
  summariesOf(person: Person): Promise<Summary[]>;
  filedResult(id: string): Promise<FiledResult | undefined>;
  addResult(filed: FiledResult): Promise<void>;
  /** `listed` says whether the summary has changed. A note or a tick leaves it alone, so that lists need not reload. */
  saveReview(filed: FiledResult, listed: boolean): Promise<void>;

  observed(id: string): Promise<ObservedRecord | undefined>;
  saveObserved(record: ObservedRecord): Promise<void>;
}
