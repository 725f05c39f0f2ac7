import { Kysely, Migrator, sql } from 'kysely';
import { InputError } from '../../engine/input-error';
import { MIGRATIONS } from './migrations';
import { postgresDialect } from './postgres';
import { sqliteDialect } from './sqlite';
import type { Db, Tables } from './tables';

/** Any number, as long as every process uses the same. */
const WRITE_LOCK = 4653;

export type DatabaseLocation = { readonly file: string } | { readonly url: string };

export interface SchoolDatabase {
  readonly kind: 'sqlite' | 'postgres';
  readonly db: Db;
  /** One transaction. No other `write` runs beside it, in any process. `work` must use only the `db` that it is given. */
  write<T>(this: void, work: (db: Db) => Promise<T>): Promise<T>;
  /** Reads the database as it was at one moment, and keeps no other process from writing. */
  snapshot<T>(this: void, work: (db: Db) => Promise<T>): Promise<T>;
  close(this: void): Promise<void>;
}

async function openSqlite(file: string): Promise<SchoolDatabase> {
  const db = new Kysely<Tables>({ dialect: await sqliteDialect(file) });
  return {
    kind: 'sqlite',
    db,
    write: (work) => db.transaction().execute(work),
    snapshot: (work) =>
      db.connection().execute(async (connection) => {
        await sql`begin deferred`.execute(connection);
        return work(connection).finally(() => sql`rollback`.execute(connection));
      }),
    close: () => db.destroy(),
  };
}

function openPostgres(url: string): SchoolDatabase {
  const db = new Kysely<Tables>({ dialect: postgresDialect(url) });
  return {
    kind: 'postgres',
    db,
    write: (work) =>
      db.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(${WRITE_LOCK})`.execute(transaction);
        return work(transaction);
      }),
    snapshot: (work) => db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work),
    close: () => db.destroy(),
  };
}

async function migrate(db: Db): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration/.test(error.message))
    throw new InputError('newerSchool');
  if (error) throw error as Error;
}

/** Opens the database, and brings its tables up to date. */
export async function openDatabase(location: DatabaseLocation): Promise<SchoolDatabase> {
  const database = 'url' in location ? openPostgres(location.url) : await openSqlite(location.file);
  try {
    await migrate(database.db);
  } catch (error) {
    await database.close();
    throw error;
  }
  return database;
}

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** A disk quota, or a limit on the size of a file, shows in SQLite as a failed write. */
export function isDiskFull(error: unknown): boolean {
  return /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|53100|ENOSPC)$/.test(codeOf(error));
}

/** PostgreSQL's refusal of a NUL in text. */
export function isNulInText(error: unknown): boolean {
  return codeOf(error) === '22021';
}
