import { InputError } from '../../engine/input-error';
import type { Preferences } from '../browser/preferences';
import type { Database, StoreName } from '../database/database';
import { STORE_NAMES } from '../database/stores';
import type { Stored } from '../database/transaction';
import { BACKUP_FORMAT, BACKUP_VERSION, MAX_BACKUP_MEGABYTES } from './format';

const BATCH = 200;

/** Records that the browser would not store. Each takes the place of a stored one with its id. */
export type UnsavedRecords = Readonly<Partial<Record<StoreName, readonly Stored[]>>>;

async function* batches(
  database: Database | null,
  name: StoreName,
  unsaved: readonly Stored[] = [],
): AsyncGenerator<readonly Stored[], void> {
  yield unsaved;
  const ids = new Set(unsaved.map(({ id }) => id));
  for (let after: IDBKeyRange | null = null; database;) {
    const records = (await database.use((connection) => connection.getAll(name, after, BATCH))) as Stored[];
    const last = records.at(-1);
    if (!last) return;
    yield records.filter(({ id }) => !ids.has(id));
    after = IDBKeyRange.lowerBound(last.id, true);
  }
}

async function* pieces(
  database: Database | null,
  madeAt: number,
  choices: Preferences,
  unsaved: UnsavedRecords,
): AsyncGenerator<string, void> {
  yield `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION},"madeAt":${madeAt},\n"choices":${JSON.stringify(choices)},\n"stores":{`;
  for (const name of STORE_NAMES) {
    yield `${name === STORE_NAMES[0] ? '' : ','}\n"${name}":[`;
    let comma = '';
    for await (const records of batches(database, name, unsaved[name])) {
      if (records.length === 0) continue;
      // `BackupParser` is fastest with one record on each line.
      yield comma + records.map((record) => `\n${JSON.stringify(record)}`).join(',');
      comma = ',';
    }
    yield ']';
  }
  yield '}}\n';
}

/** Every record as it is stored, damaged ones too, as gzipped JSON. It is never all in memory unpacked. */
export async function writeBackup(
  database: Database | null,
  madeAt: number,
  choices: Preferences = {},
  unsaved: UnsavedRecords = {},
): Promise<Blob> {
  const gzip = new CompressionStream('gzip');
  const writer = gzip.writable.getWriter();
  const feed = async (): Promise<void> => {
    let size = 0;
    for await (const piece of pieces(database, madeAt, choices, unsaved)) {
      const bytes = new TextEncoder().encode(piece);
      size += bytes.length;
      // Do not write a backup that is too large to restore.
      if (size > MAX_BACKUP_MEGABYTES * 2 ** 20) throw new InputError('tooMuch', { megabytes: MAX_BACKUP_MEGABYTES });
      await writer.write(bytes);
    }
    await writer.close();
  };
  const headers = { 'Content-Type': 'application/gzip' };
  return (await Promise.all([new Response(gzip.readable, { headers }).blob(), feed()]))[0];
}
