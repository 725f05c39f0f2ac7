import { database } from './device';
import { isSitting, type SittingRecord } from './sitting-record';

export async function addSitting(record: SittingRecord): Promise<void> {
  await database.use((connection) => connection.put('sittings', record));
}

/** Newest first. Records that cannot be read are left out, and left in the store. */
export async function listSittings(): Promise<SittingRecord[]> {
  const records = (await database.use((connection) => connection.getAll('sittings'))).filter(isSitting);
  return records.sort((a, b) => b.attempt.startedAt - a.attempt.startedAt);
}

export async function countDamagedSittings(): Promise<number> {
  return (await database.use((connection) => connection.getAll('sittings'))).filter((each) => !isSitting(each)).length;
}

/** Also true for a record that cannot be read. */
export async function hasSitting(id: string): Promise<boolean> {
  return (await database.use((connection) => connection.count('sittings', id))) > 0;
}

export function removeSitting(id: string): Promise<void> {
  return database.use((connection) => connection.delete('sittings', id));
}

/** Reads and writes in one transaction, so that another page cannot write in between. Returns what is then stored. */
function change(id: string, next: (stored: SittingRecord) => SittingRecord): Promise<SittingRecord | undefined> {
  return database.use(async (connection) => {
    const transaction = connection.transaction('sittings', 'readwrite', { durability: 'strict' });
    const write = async (): Promise<SittingRecord | undefined> => {
      const stored = await transaction.store.get(id);
      if (!isSitting(stored)) return undefined;
      const record = next(stored);
      if (record !== stored) await transaction.store.put(record);
      return record;
    };
    const [record] = await Promise.all([write(), transaction.done]);
    return record;
  });
}

/**
 * Takes an attempt over from the page that had it. `unsaved` is a write that an earlier page could not finish. It is
 * used only if that page still holds the attempt, and has saved nothing later.
 */
export function claimSitting(id: string, holder: string, unsaved?: SittingRecord): Promise<SittingRecord | undefined> {
  return change(id, (stored) => {
    if (stored.result) return stored;
    const counts = unsaved?.holder === stored.holder && unsaved.attempt.elapsed >= stored.attempt.elapsed;
    return { ...(counts ? unsaved : stored), holder };
  });
}

/** False, with nothing written, when another page has taken the attempt over. A result is never overwritten. */
export async function saveSitting(record: SittingRecord): Promise<boolean> {
  const kept = await change(record.id, (stored) =>
    stored.holder === record.holder && !stored.result ? record : stored,
  );
  return kept?.holder === record.holder;
}
