import { SqliteAdapter, SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import { InputError } from '../../engine/input-error';

const CACHED_STATEMENTS = 500;

/** libsql aborts the process on a boolean, and cuts text at a NUL. PostgreSQL refuses a NUL, so it is refused here too. */
function bindable(value: unknown): unknown {
  if (typeof value === 'string' && value.includes('\0')) throw new InputError('nulInText');
  return typeof value === 'boolean' ? Number(value) : (value ?? null);
}

class Adapter extends SqliteAdapter {
  /** Kysely then runs migrations in a transaction, so that a power cut cannot leave one half done. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export async function sqliteDialect(file: string): Promise<Dialect> {
  // It is the one library that cannot be bundled, and no other command should need it.
  const { default: Database } = await import('libsql');
  const database = new Database(file);
  // A command such as `school backup` may have the file open too. `secure_delete` overwrites what is erased.
  database.exec(
    'pragma busy_timeout = 10000; pragma journal_mode = wal; pragma synchronous = full; ' +
      'pragma foreign_keys = on; pragma secure_delete = on;',
  );

  const statements = new Map<string, SqliteStatement>();
  const compile = (sql: string): SqliteStatement => {
    // A transaction that reads first could not go on to write once another process had written.
    const statement = database.prepare(sql === 'begin' ? 'begin immediate' : sql);
    return {
      reader: statement.columns().length > 0,
      all: (values) => statement.all(values.map(bindable)),
      run: (values) => statement.run(values.map(bindable)),
      iterate: (values) => database.prepare(sql).iterate(values.map(bindable)),
    };
  };
  const prepare = (sql: string): SqliteStatement => {
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    const statement = statements.get(sql) ?? compile(sql);
    statements.set(sql, statement);
    return statement;
  };
  const connection = {
    prepare,
    close: () => void database.close(),
    get inTransaction(): boolean {
      return database.inTransaction;
    },
  };
  return Object.assign(new SqliteDialect({ database: connection }), { createAdapter: () => new Adapter() });
}
