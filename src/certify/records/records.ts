import * as v from 'valibot';
import { shortFingerprintOf } from '../../formats/fingerprint';
import { sameJson } from '../../formats/same-json';
import { timeSchema } from '../../formats/time';
import { versionHistoryFields, type VersionHistory } from '../../formats/version-history';
import type { Result } from '../attempt/result';
import type { Exam } from '../exam/exam';
import {
  observedTestOf,
  type ObservedChange,
  type ObservedRecord,
  type ObservedSetUp,
  type ObservedTest,
} from '../observation/observed-test';
import type { Identity } from '../people/identity';
import { idsOf, type Person } from '../people/person';
import type { FiledResult, FilingOptions, ReviewChange } from './filed-result';
import type { Slips, Summary } from './result-summary';

/** The version of both exam records and result records. */
export const RECORD_VERSION = 1;

const headerFields = { version: v.literal(RECORD_VERSION), id: v.string(), updatedAt: timeSchema };

// Only what a list shows is checked here. The game checks the rest of an exam, or of a result, when it is opened.
const examRecordSchema = v.object({
  ...headerFields,
  ...versionHistoryFields,
  exam: v.looseObject({
    id: v.string(),
    name: v.string(),
    game: v.string(),
    house: v.looseObject({ name: v.string() }),
    blueprint: v.looseObject({ minutes: v.number(), passMark: v.number() }),
  }),
});

const resultRecordSchema = v.object({ ...headerFields, result: v.looseObject({ fingerprint: v.string() }) });

interface RecordHeader {
  readonly version: typeof RECORD_VERSION;
  readonly id: string;
  readonly updatedAt: number;
}

export type ExamRecord = RecordHeader & VersionHistory & { readonly exam: Exam };
/** A result, its summary, its slips and its review all have the result's fingerprint as their id. */
type ResultRecord = RecordHeader & { readonly result: Result };

export function isExamRecord(stored: unknown): stored is ExamRecord {
  return v.is(examRecordSchema, stored);
}

export function isResultRecord(stored: unknown): stored is ResultRecord {
  return v.is(resultRecordSchema, stored);
}

/** Anyone can make an easy exam with the name of a real one, so all of it has to match. A restore may have renamed it. */
export function isOwnExam(exams: readonly ExamRecord[], exam: Exam): boolean {
  return exams.some((own) => (own.copyOf && own.copyOf === shortFingerprintOf(exam)) || sameJson(own.exam, exam));
}

/**
 * `newcomer`: its candidate was not on the roster, and has been added.
 * `unplaced`: its name and badge disagree with the roster, so it is no one's until the supervisor places it.
 * `beside`: the same attempt is here already, with other contents. Both are kept.
 */
export type FilingOutcome = 'added' | 'newcomer' | 'unplaced' | 'already-here' | 'beside';

export interface RecordLists {
  readonly people: readonly Person[];
  /** Each one's `person` is one of `people`, or empty. */
  readonly summaries: readonly Summary[];
  /** Newest first. */
  readonly exams: readonly ExamRecord[];
  /** Each one's `person` is one of `people`, or empty. */
  readonly observedTests: readonly ObservedTest[];
  /** How many records could not be read. They are left as they are. */
  readonly damaged: number;
}

/** The lists as they are stored, where a result or a test may belong to a record that was merged into another. */
export interface StoredLists extends Pick<RecordLists, 'people' | 'summaries' | 'exams'> {
  readonly observed: readonly ObservedRecord[];
}

export function listsOf({ people, summaries, exams, observed }: StoredLists): Omit<RecordLists, 'damaged'> {
  const mainIds = new Map(people.flatMap((person) => idsOf(person).map((id) => [id, person.id] as const)));
  const underMain = <T extends { person: string }>(each: T): T => {
    const person = mainIds.get(each.person) ?? '';
    return person === each.person ? each : { ...each, person };
  };
  return {
    people,
    summaries: summaries.map(underMain),
    exams: exams.toSorted((a, b) => b.updatedAt - a.updatedAt),
    observedTests: observed.map(observedTestOf).map(underMain),
  };
}

/**
 * The interface to a supervisor's records, which is all that their screens use. Each method does all of its work or
 * none of it, and throws an InputError if it fails.
 */
export interface CertifyRecords {
  lists(): Promise<RecordLists>;
  /**
   * Calls `watcher` after a change in any tab or by another supervisor, with whether it affects the lists of people, summaries or exams. Returns
   * a function that stops watching.
   */
  watch(watcher: (inRegister: boolean) => void): () => void;
  /** Runs several changes, and notifies the watchers once. */
  batch<T>(work: () => Promise<T>): Promise<T>;

  /** Adds those who are not on the roster yet. */
  addPeople(identities: readonly Identity[]): Promise<void>;
  /** Changes only what differs from `person`, as it was read. It is rejected if that has been changed since. */
  changePerson(person: Person, identity: Identity): Promise<void>;
  /** From now on, everything that belongs to `id` counts for `into`. Null undoes the merge. */
  mergePerson(id: string, into: string | null): Promise<void>;
  /** Also deletes their results, observed tests and unfinished attempts. */
  deletePerson(id: string): Promise<void>;

  /** `read` is the exam as it was when editing began. The save is rejected if the stored exam has changed since. */
  saveExam(exam: Exam, read?: Exam): Promise<void>;
  /** Results are not affected, as each holds its own copy of the exam. */
  deleteExam(id: string): Promise<void>;

  /** Filing a result again changes nothing, unless it was sat here and had come first as a file. */
  file(result: Result, options: FilingOptions): Promise<FilingOutcome>;
  filedResult(id: string): Promise<FiledResult>;
  review(id: string, change: ReviewChange): Promise<FiledResult>;
  /** Adds someone to the roster and places a result on them. */
  placeOnNewcomer(id: string, identity: Identity): Promise<FiledResult>;
  slips(ids: readonly string[]): Promise<Slips[]>;

  /** Returns the new test's id. */
  startObservedTest(setUp: ObservedSetUp): Promise<string>;
  observedTest(id: string): Promise<ObservedTest>;
  observe(id: string, change: ObservedChange): Promise<ObservedTest>;
}
