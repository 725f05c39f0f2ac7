import { TABLE_NAMES, type Db } from '../../../src/server/database/tables';

/** Every row of every table as text, in an order that is the same on both databases. */
export async function contentsOf(db: Db, without: readonly string[] = []) {
  const contents: Record<string, string[]> = {};
  for (const table of TABLE_NAMES.filter((name) => !without.includes(name)))
    contents[table] = (await db.selectFrom(table).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
  return contents;
}
