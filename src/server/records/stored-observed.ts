import { observedTestOf, type ObservedRecord } from '../../certify/observation/observed-test';
import type { Db } from '../database/tables';

export async function loadObserved(db: Db, id: string): Promise<ObservedRecord | undefined> {
  const row = await db.selectFrom('observed_tests').select('record').where('id', '=', id).executeTakeFirst();
  return row && (JSON.parse(row.record) as ObservedRecord);
}

/** Its person must be on the roster. */
export async function saveObserved(db: Db, record: ObservedRecord): Promise<void> {
  const { id, person, status, revision } = observedTestOf(record);
  const columns = { person_id: person, status, revision, record: JSON.stringify(record) };
  await db
    .insertInto('observed_tests')
    .values({ id, ...columns })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(columns))
    .execute();
}
