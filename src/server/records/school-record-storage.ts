import type { Result } from '../../certify/attempt/result';
import type { ObservedRecord } from '../../certify/observation/observed-test';
import { rosterKeyOf, tidy, type Candidate, type Identity } from '../../certify/people/identity';
import { newPerson, type Person, type PersonRecord } from '../../certify/people/person';
import type { FiledResult } from '../../certify/records/filed-result';
import { RecordKeeper } from '../../certify/records/record-keeper';
import type { RecordStorage } from '../../certify/records/record-storage';
import type { ExamRecord, FilingOutcome } from '../../certify/records/records';
import type { Summary } from '../../certify/records/result-summary';
import { InputError } from '../../engine/input-error';
import { batchesOf } from '../database/batches';
import { newId } from '../database/ids';
import type { Db } from '../database/tables';
import { columnsOf } from '../core/people';
import { PERSON_GROUP, within, type Reach } from './scope';
import { loadExam, saveExamRecord } from './stored-exams';
import { loadObserved, saveObserved } from './stored-observed';
import { loadPerson, loadPersonRecord, peopleIn, PERSON_COLUMNS, savePersonRecord } from './stored-people';
import { insertFiledResult, loadFiledResult, saveReview, summariesOfPerson } from './stored-results';

/** Those on the roster who have one of these keys, among the groups in reach. */
export async function holdersOf(db: Db, keys: readonly string[], reach: Reach): Promise<{ id: string; key: string }[]> {
  const holders = [];
  for (const chunk of batchesOf(keys)) {
    const query = db.selectFrom('people').select(['id', 'roster_key as key']).where('roster_key', 'in', chunk);
    holders.push(...(await query.whereRef('id', '=', 'main_id').where(within(reach, PERSON_GROUP)).execute()));
  }
  return holders;
}

/** A school's records in one transaction. Newcomers, and results that are no one's, go to `group`. */
class SchoolRecordStorage implements RecordStorage {
  constructor(
    private readonly db: Db,
    private readonly reach: Reach,
    private readonly group: string | null,
  ) {}

  personRecord(id: string): Promise<PersonRecord | undefined> {
    return loadPersonRecord(this.db, id);
  }

  person(id: string): Promise<Person | undefined> {
    return loadPerson(this.db, id);
  }

  /** The whole of this group, and from the other groups in reach only those with the very same name or badge. */
  async peopleToMatch({ name, badge, login }: Candidate): Promise<Person[]> {
    const keys = [rosterKeyOf({ name, badge: '' }), rosterKeyOf({ name, badge: badge || (login ?? '') })];
    const rows = await this.db
      .selectFrom('people')
      .select(PERSON_COLUMNS)
      .where((eb) => eb.or([eb('group_id', '=', this.group), eb('roster_key', 'in', keys), eb('name', '=', name)]))
      .where(within(this.reach, PERSON_GROUP))
      .execute();
    return peopleIn(rows);
  }

  async takenKeys(keys: readonly string[]): Promise<Set<string>> {
    const [badges, names] = [true, false].map((badged) => keys.filter((key) => key.startsWith('badge ') === badged));
    const holders = [
      ...(await holdersOf(this.db, badges ?? [], this.reach)),
      ...(await holdersOf(this.db, names ?? [], this.group === null ? this.reach : [this.group])),
    ];
    return new Set(holders.map(({ key }) => key));
  }

  /** A badge is one person's in the whole school. Two groups may each have someone of the same name. */
  async addPeople(identities: readonly Identity[], now: number): Promise<string[]> {
    const { db, group } = this;
    const badged = identities.filter(({ badge }) => badge);
    const [taken] = await holdersOf(db, badged.map(rosterKeyOf), null);
    if (taken)
      throw new InputError('badgeInUse', {
        badge: badged.find((each) => rosterKeyOf(each) === taken.key)?.badge ?? '',
      });

    const found = await db.selectFrom('groups').select('language').where('id', '=', group).executeTakeFirst();
    const shared = { group_id: group, language: found?.language ?? 'en', revision: 1 } as const;
    // A name may come from a result's file, which holds it as it was typed.
    const records = identities.map(({ name, badge }) =>
      newPerson(newId(), { name: tidy(name) || '?', badge: tidy(badge) }, now),
    );
    for (const chunk of batchesOf(records))
      await db
        .insertInto('people')
        .values(chunk.map((record) => ({ id: record.id, main_id: record.id, ...shared, ...columnsOf(record) })))
        .execute();
    return records.map(({ id }) => id);
  }

  savePerson(record: PersonRecord): Promise<void> {
    return savePersonRecord(this.db, record);
  }

  exam(id: string): Promise<ExamRecord | undefined> {
    return loadExam(this.db, id);
  }

  saveExam(record: ExamRecord): Promise<void> {
    return saveExamRecord(this.db, record);
  }

  async arrivalOf(id: string): Promise<Summary['arrived'] | undefined> {
    const row = await this.db.selectFrom('results').select('summary').where('id', '=', id).executeTakeFirst();
    return row && (JSON.parse(row.summary) as Summary).arrived;
  }

  async hasAttempt(attempt: string): Promise<boolean> {
    const query = this.db.selectFrom('results').select('id').where('attempt', '=', attempt).limit(1);
    return (await query.executeTakeFirst()) !== undefined;
  }

  summariesOf({ id }: Person): Promise<Summary[]> {
    return summariesOfPerson(this.db, id);
  }

  filedResult(id: string): Promise<FiledResult | undefined> {
    return loadFiledResult(this.db, id);
  }

  addResult(filed: FiledResult): Promise<void> {
    return insertFiledResult(this.db, filed, this.group);
  }

  saveReview(filed: FiledResult, listed: boolean): Promise<void> {
    return saveReview(this.db, filed, listed);
  }

  observed(id: string): Promise<ObservedRecord | undefined> {
    return loadObserved(this.db, id);
  }

  saveObserved(record: ObservedRecord): Promise<void> {
    return saveObserved(this.db, record);
  }
}

/** `reach` and `group` matter only for adding people and filing results. */
export function keeperOf(db: Db, now: number, reach: Reach = null, group: string | null = null): RecordKeeper {
  return new RecordKeeper(new SchoolRecordStorage(db, reach, group), now);
}

/** Files a result that the server itself has judged, as sat here. It replays nothing. */
export async function fileResultOn(db: Db, result: Result, person: string, now: number): Promise<FilingOutcome> {
  const found = await loadPerson(db, person);
  if (!found) throw new InputError('noPerson');
  return keeperOf(db, now, null, found.group).file(result, { arrived: 'here', person });
}
