import * as v from 'valibot';
import { purposeOf, type Exam } from '../certify/exam';
import { fingerprintOf } from '../formats/fingerprint';
import { ruleOf } from '../certify/grade';
import { keyOf, namesakeOf, type Identity } from '../certify/identity';
import type { Result } from '../certify/result';
import { reviewed, type Dossier, type ReviewChange } from '../certify/review';
import { Refusal } from '../engine/refusal';
import {
  examRecordSchema,
  personSchema,
  readReview,
  readSummary,
  resultRecordSchema,
  REVIEW_VERSION,
  slipsSchema,
  stamped,
  UNDECIDED,
  type ExamRecord,
  type Person,
  type ResultRecord,
  type Review,
  type Slips,
  type Summary,
} from '../certify/records';
import { Database, type Connection } from './database';
import { isSitting } from './sitting-store';

const OF_A_RESULT = ['results', 'summaries', 'slips', 'reviews'] as const;
const OF_A_PERSON = ['people', ...OF_A_RESULT] as const;

/**
 * `newcomer`: its candidate was not on the roster, and has been added.
 * `beside`: the same sitting is here already, with other contents. Both are kept.
 */
export type Filing = 'added' | 'newcomer' | 'already-here' | 'beside';

export interface Register {
  readonly people: readonly Person[];
  readonly summaries: readonly Summary[];
  /** Newest first. */
  readonly exams: readonly ExamRecord[];
  /** How many records could not be read. They are left in the store as they are. */
  readonly damaged: number;
  /** When a person, an exam, a house, a result or a review last changed. 0 while there are none. */
  readonly changedAt: number;
}

function sound<T>(schema: v.GenericSchema<unknown, T>, stored: readonly unknown[] = []): T[] {
  return stored.filter((each): each is T => v.is(schema, each));
}

/** The id follows from the key, so that someone entered on two tablets is one person when their backups merge. */
function newPerson({ name, badge }: Identity, taken: ReadonlySet<string>): Person {
  const key = keyOf({ name, badge });
  for (let nth = 0; ; nth++) {
    const id = fingerprintOf({ key, nth }).slice(0, 20);
    if (!taken.has(id)) return { ...stamped(id), name, badge, key };
  }
}

function slipsOf({ fingerprint, outcomes }: Result, waivers: Review['waivers'], reviewedAt: number): Slips {
  const marks = outcomes.flatMap(({ marks }, item) =>
    marks.filter((_, mark) => !waivers.some((each) => each.item === item && each.mark === mark)),
  );
  return { ...stamped(fingerprint), reviewedAt, marks: marks as Slips['marks'] };
}

function blankReview(id: string): Review {
  return { ...stamped(id), version: REVIEW_VERSION, notes: '', checked: [], waivers: [], signOff: null, events: [] };
}

/** The supervisor's records on this device. Each method throws a Refusal when the browser will not store them. */
export class CertifyStore {
  private readonly database: Database;

  constructor(name = 'dragon-head') {
    this.database = new Database(name);
  }

  async register(): Promise<Register> {
    const [houses = [], ...stored] = await this.attempt((connection) =>
      Promise.all((['houses', 'people', 'summaries', 'exams'] as const).map((name) => connection.getAll(name))),
    );
    const people = sound(personSchema, stored[0]);
    const summaries = (stored[1] ?? []).flatMap((each) => readSummary(each) ?? []);
    const exams = (sound(examRecordSchema, stored[2]) as unknown as ExamRecord[]).sort(
      (a, b) => b.updatedAt - a.updatedAt,
    );
    const damaged = stored.flat().length - people.length - summaries.length - exams.length;
    const dated = [...people, ...summaries, ...exams, ...sound(v.object({ updatedAt: v.number() }), houses)];
    const changedAt = dated.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), 0);
    return { people, summaries, exams, damaged, changedAt };
  }

  /** Adds those who are not on the roster yet: all of them, or none. */
  async addPeople(identities: readonly Identity[]): Promise<void> {
    await this.attempt(async (connection) => {
      const { store, done } = connection.transaction('people', 'readwrite');
      const write = async (): Promise<unknown> => {
        const keys = new Set(sound(personSchema, await store.getAll()).map(({ key }) => key));
        const ids = new Set(await store.getAllKeys());
        const fresh = identities.filter((each) => !keys.has(keyOf(each)) && keys.add(keyOf(each)));
        return Promise.all(fresh.map((each) => store.put(newPerson(each, ids))));
      };
      await Promise.all([write(), done]);
    });
  }

  /** Results stay with the person, and keep the name that they were sat under. */
  async changePerson(id: string, { name, badge }: Identity): Promise<void> {
    const person: Person = { ...stamped(id), name, badge, key: keyOf({ name, badge }) };
    await this.attempt((connection) => connection.put('people', person));
  }

  /** Their unfinished attempts go too, as filing one would put them back on the roster. */
  async deletePerson({ id, key }: Person): Promise<void> {
    await this.attempt(async (connection) => {
      const transaction = connection.transaction([...OF_A_PERSON, 'sittings'], 'readwrite');
      const sittings = transaction.objectStore('sittings');
      const write = async (): Promise<unknown> => {
        const results = await transaction.objectStore('summaries').index('byPerson').getAllKeys(id);
        const theirs = (await sittings.getAll())
          .filter(isSitting)
          .filter((each) => keyOf(each.attempt.candidate) === key);
        return Promise.all([
          ...theirs.map((each) => sittings.delete(each.id)),
          transaction.objectStore('people').delete(id),
          ...OF_A_RESULT.flatMap((name) => results.map((each) => transaction.objectStore(name).delete(each))),
        ]);
      };
      await Promise.all([write(), transaction.done]);
    });
  }

  async saveExam(exam: Exam): Promise<void> {
    await this.attempt((connection) => connection.put('exams', { ...stamped(exam.id), exam }));
  }

  /** Each result holds its own copy of the exam, and so stays whole. */
  async deleteExam(id: string): Promise<void> {
    await this.attempt((connection) => connection.delete('exams', id));
  }

  /** Files a result under its candidate, who joins the roster if need be. Filing it again changes nothing. */
  async file(
    result: Result,
    arrived: Summary['arrived'],
    doubts: Partial<Pick<Summary, 'held' | 'unchecked'>> = {},
  ): Promise<Filing> {
    const { fingerprint: id, candidate, exam, ending, score, passed } = result;
    // A calendar that was set ahead must not lengthen a pass, or outrank every later result.
    const endedAt = Math.min(result.endedAt, Date.now());
    return this.attempt(async (connection) => {
      const transaction = connection.transaction(OF_A_PERSON, 'readwrite');
      const people = transaction.objectStore('people');
      const summaries = transaction.objectStore('summaries');
      const write = async (): Promise<Filing> => {
        if ((await summaries.getKey(id)) !== undefined) return 'already-here';
        const twin = await summaries.index('byAttempt').getKey(result.id);
        const known =
          (await people.index('byKey').getKey(keyOf(candidate))) ??
          namesakeOf(candidate, sound(personSchema, await people.getAll()))?.id;
        const person = known ?? (await people.put(newPerson(candidate, new Set(await people.getAllKeys()))));
        const summary: Summary = {
          ...stamped(id),
          ...{ person, arrived, endedAt, ending, score, passed },
          ...{ ...UNDECIDED, ...doubts },
          version: REVIEW_VERSION,
          purpose: purposeOf(exam),
          rule: ruleOf(exam.blueprint),
          beforeSignOff: null,
          attempt: result.id,
          game: exam.game,
          exam: exam.name,
          proctored: arrived === 'here' && result.sitting === 'supervised',
          validMonths: exam.blueprint.validMonths,
          signed: false,
          reviewedAt: 0,
        };
        await Promise.all([
          summaries.put(summary),
          transaction.objectStore('results').put({ ...stamped(id), result }),
          transaction.objectStore('slips').put(slipsOf(result, [], 0)),
        ]);
        return twin !== undefined ? 'beside' : known === undefined ? 'newcomer' : 'added';
      };
      return (await Promise.all([write(), transaction.done]))[0];
    });
  }

  async dossier(id: string): Promise<Dossier> {
    const [record, storedSummary, storedReview = blankReview(id)] = await this.attempt((connection) =>
      Promise.all([connection.get('results', id), connection.get('summaries', id), connection.get('reviews', id)]),
    );
    const [summary, review] = [readSummary(storedSummary), readReview(storedReview)];
    if (!v.is(resultRecordSchema, record) || !summary || !review) throw new Refusal('noResult');
    return { result: (record as unknown as ResultRecord).result, summary, review };
  }

  async review(id: string, change: ReviewChange): Promise<Dossier> {
    const { result, summary, review } = reviewed(await this.dossier(id), change, Date.now());
    await this.attempt((connection) => {
      const transaction = connection.transaction(OF_A_RESULT, 'readwrite');
      return Promise.all([
        transaction.objectStore('reviews').put(review),
        transaction.objectStore('summaries').put(summary),
        transaction.objectStore('slips').put(slipsOf(result, review.waivers, summary.reviewedAt)),
        transaction.done,
      ]);
    });
    return { result, summary, review };
  }

  async slips(ids: readonly string[]): Promise<Slips[]> {
    const stored = await this.attempt((connection) => {
      const { store } = connection.transaction('slips');
      return Promise.all(ids.map((id) => store.get(id)));
    });
    return sound(slipsSchema, stored);
  }

  private attempt<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    return this.database.useOrRefuse('recordsNotKept', work);
  }
}

export const certifyStore = new CertifyStore();
