import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db, Tables } from '../database/tables';
import type { School } from '../core/school';

export type AnyRow = Record<string, string | number | null>;

/** A row may be an exam result, so a batch is kept small. */
const BATCH = 200;

/** The rows of a query, a batch at a time. `db` must be a transaction. */
export async function* streamRows(
  { kind }: Pick<School, 'kind'>,
  db: Db,
  query: SelectQueryBuilder<Tables, never, object>,
): AsyncGenerator<AnyRow[], void> {
  if (kind === 'sqlite') {
    let batch: AnyRow[] = [];
    for await (const row of query.stream()) {
      if (batch.push(row as AnyRow) < BATCH) continue;
      yield batch;
      batch = [];
    }
    yield batch;
    return;
  }
  await sql`declare streamed no scroll cursor for ${query}`.execute(db);
  for (let more = true; more;) {
    const { rows } = await sql<AnyRow>`fetch ${sql.lit(BATCH)} from streamed`.execute(db);
    more = rows.length === BATCH;
    yield rows;
  }
  await sql`close streamed`.execute(db);
}
