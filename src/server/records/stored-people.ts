import { mainIdsOf, type Person, type PersonRecord } from '../../certify/people/person';
import { groupBy } from '../../formats/group-by';
import type { Db, Tables } from '../database/tables';
import { columnsOf } from '../core/people';

export const PERSON_COLUMNS = ['id', 'main_id', 'name', 'badge'] as const;
type Line = Pick<Tables['people'], (typeof PERSON_COLUMNS)[number]>;

/** The people among some rows, each with the records that were merged into them. */
export function peopleIn<Row extends Line>(rows: readonly Row[]): (Person & Omit<Row, 'main_id'>)[] {
  const merged = groupBy(
    rows.filter(({ id, main_id }) => id !== main_id),
    ({ main_id }) => main_id,
  );
  return rows.flatMap(({ main_id, ...row }) =>
    row.id === main_id
      ? { ...row, merged: merged.get(main_id)?.map(({ id, name, badge }) => ({ id, name, badge })) ?? [] }
      : [],
  );
}

/** The person that `id` counts for, after any merges. */
export async function loadPerson(db: Db, id: string): Promise<(Person & { group: string | null }) | undefined> {
  const rows = await db
    .selectFrom('people')
    .select([...PERSON_COLUMNS, 'group_id as group'])
    .where('main_id', '=', db.selectFrom('people').select('main_id').where('id', '=', id))
    .orderBy('id')
    .execute();
  return peopleIn(rows)[0];
}

export async function loadPersonRecord(db: Db, id: string): Promise<PersonRecord | undefined> {
  const row = await db.selectFrom('people').select('record').where('id', '=', id).executeTakeFirst();
  return row && (JSON.parse(row.record) as PersonRecord);
}

/** Saves a changed record. Records that are merged share one group, so a merge may move some of them. */
export async function savePersonRecord(db: Db, record: PersonRecord): Promise<void> {
  await db
    .updateTable('people')
    .set((eb) => ({ ...columnsOf(record), revision: eb('revision', '+', 1) }))
    .where('id', '=', record.id)
    .execute();
  const change = record.events.at(-1);
  if (change?.kind !== 'merged') return;

  const concerned = [record.id, change.into ?? record.id];
  const rows = await db
    .selectFrom('people')
    .select(['id', 'main_id', 'group_id', 'record'])
    .where('main_id', 'in', db.selectFrom('people').select('main_id').where('id', 'in', concerned))
    .execute();
  const mainIds = mainIdsOf(rows.map((row) => JSON.parse(row.record) as PersonRecord));
  for (const { id, main_id } of rows) {
    const main = rows.find((row) => row.id === mainIds.get(id));
    if (main && main.id !== main_id)
      await db.updateTable('people').set({ main_id: main.id, group_id: main.group_id }).where('id', '=', id).execute();
  }
}
