import { CompiledQuery, sql, type Kysely } from 'kysely';
import type { KeyObject } from 'node:crypto';
import { InputError } from '../../engine/input-error';
import { beginsWith } from '../../formats/same-json';
import { parseSigningKey, writeWithKey } from '../certificates/signing-key';
import { isDiskFull } from '../database/database';
import { newId } from '../database/ids';
import { MIGRATIONS } from '../database/migrations';
import { writeSetting } from '../database/settings';
import { TABLE_NAMES, type Db } from '../database/tables';
import { log } from '../core/audit-log';
import type { School } from '../core/school';
import type { RowCounts } from './back-up';
import { readHeading, readPieces, type Heading, type Row, type TableStart } from './backup-file';
import { endOldAccess, tabletsOf } from './restore-access';

/** Both databases allow over 30,000 values in a statement. */
const ROWS_AT_ONCE = 100;

export interface CheckedBackup extends Pick<Heading, 'madeAt' | 'migrations'> {
  readonly path: string;
  readonly key: KeyObject;
}

export interface RestoreOptions {
  /** Needed if the school has any records. */
  readonly replace?: boolean;
  /** Tablets that were signed in at the time of the backup are signed in again. */
  readonly keepTablets?: boolean;
}

/** Reads a backup to its end, so that a bad one is refused before any school is opened. */
export async function checkBackup(path: string): Promise<CheckedBackup> {
  const { madeAt, migrations, signingKey } = await readHeading(path);
  const pieces = readPieces(path);
  while (!(await pieces.next()).done);
  if (!beginsWith(Object.keys(MIGRATIONS), migrations)) throw new InputError('newerBackup');
  const key = parseSigningKey(signingKey);
  if (!key) throw new InputError('backupDamaged');
  return { path, madeAt, migrations, key };
}

async function hasRecords(db: Db): Promise<boolean> {
  for (const table of ['accounts', 'groups', 'people', 'audit_log'] as const)
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) return true;
  return false;
}

/** Writing the SQL once for each size of batch makes a restore several times as quick as the query builder would. */
function inserterOf({ kind }: School, db: Db, { table, columns }: TableStart): (rows: readonly Row[]) => Promise<void> {
  const start = sql`insert into ${sql.id(table)} (${sql.join(columns.map((name) => sql.id(name)))})`.compile(db).sql;
  const place = (row: number, column: number): string =>
    kind === 'sqlite' ? '?' : `$${row * columns.length + column + 1}`;
  const statements: string[] = [];
  return async (rows) => {
    if (rows.length === 0) return;
    if (rows.some((row) => row.length !== columns.length)) throw new InputError('backupDamaged');
    const statement = (statements[rows.length] ??=
      `${start} values ${rows.map((row, i) => `(${row.map((_, column) => place(i, column)).join()})`).join()}`);
    try {
      await db.executeQuery(CompiledQuery.raw(statement, rows.flat()));
    } catch (error) {
      if (isDiskFull(error)) throw error;
      throw new InputError('backupDoesNotFit', { table, reason: (error as Error).message });
    }
  };
}

async function loadRows(school: School, db: Db, path: string): Promise<RowCounts> {
  const counts: RowCounts = {};
  let current: { table: string; insert: ReturnType<typeof inserterOf>; waiting: Row[] } | undefined;
  for await (const piece of readPieces(path)) {
    if ('table' in piece) {
      await current?.insert(current.waiting);
      current = { table: piece.table, insert: inserterOf(school, db, piece), waiting: [] };
    } else if (current) {
      counts[current.table] = (counts[current.table] ?? 0) + piece.rows.length;
      for (const row of piece.rows)
        if (current.waiting.push(row) === ROWS_AT_ONCE) await current.insert(current.waiting.splice(0));
    }
  }
  await current?.insert(current.waiting);
  return counts;
}

/** Puts a backup in the place of all that a school has, in one transaction. */
export function restore(school: School, backup: CheckedBackup, options: RestoreOptions = {}): Promise<RowCounts> {
  return writeWithKey(school, backup.key, async (db) => {
    if (!options.replace && (await hasRecords(db))) throw new InputError('schoolNotEmpty');
    const tablets = await tabletsOf(db);
    for (const table of TABLE_NAMES.toReversed()) await db.schema.dropTable(table).execute();

    // The rows go into the tables as they were then. The later migrations bring them up, as they would any school.
    const migrations = Object.values(MIGRATIONS);
    for (const migration of migrations.slice(0, backup.migrations.length)) await migration.up(db as Kysely<unknown>);
    const counts = await loadRows(school, db, backup.path);
    for (const migration of migrations.slice(backup.migrations.length)) await migration.up(db as Kysely<unknown>);

    await endOldAccess(db, tablets, options.keepTablets ?? false);
    // Tablets believe that the school has all that it acknowledged. A new epoch makes them send it all again.
    await writeSetting(db, 'epoch', newId());
    await log(db, null, school.now(), 'schoolRestored', {}, { madeAt: new Date(backup.madeAt).toISOString() });
    return counts;
  });
}
