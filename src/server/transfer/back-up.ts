import { KEY_SETTING, pemOf, signingKeyOf } from '../certificates/signing-key';
import { MIGRATIONS } from '../database/migrations';
import { TABLE_NAMES, type Db } from '../database/tables';
import type { School } from '../core/school';
import { writeBackupFile, type Piece } from './backup-file';
import { streamRows } from './stream-rows';

/** How many rows each table has. */
export type RowCounts = Record<string, number>;

async function* piecesOf(school: School, db: Db, counts: RowCounts): AsyncGenerator<Piece> {
  for (const table of TABLE_NAMES) {
    const all = db.selectFrom(table as 'settings').selectAll();
    // The key goes in the heading, wherever the school keeps it.
    const query = table === 'settings' ? all.where('key', '!=', KEY_SETTING) : all;
    let count = 0;
    for await (const rows of streamRows(school, db, query)) {
      if (count === 0 && rows[0]) yield { table, columns: Object.keys(rows[0]) };
      yield { rows: rows.map((row) => Object.values(row)) };
      count += rows.length;
    }
    counts[table] = count;
  }
}

/** Writes the whole school to a file, as it was at one moment. Other processes go on writing meanwhile. */
export async function backUp(school: School, path: string): Promise<RowCounts> {
  const signingKey = pemOf(await signingKeyOf(school));
  const heading = { madeAt: school.now(), migrations: Object.keys(MIGRATIONS), signingKey };
  const counts: RowCounts = {};
  await school.snapshot((db) => writeBackupFile(path, heading, piecesOf(school, db, counts)));
  return counts;
}
