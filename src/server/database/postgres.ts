import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';

const CONNECT_TIMEOUT_MS = 10_000;

export function postgresDialect(url: string): Dialect {
  // Counts, sums and times would come back as text. None of ours is too large for a number.
  const types = new pg.TypeOverrides();
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // Unheard, a dropped connection would end the process. The query that was using it fails by itself.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}
