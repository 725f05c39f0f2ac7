import { isAttemptRecord, type AttemptRecord } from '../../certify/attempt/attempt-record';
import { database } from '../device';

export async function addAttempt(record: AttemptRecord): Promise<void> {
  await database.use((connection) => connection.put('sittings', record));
}

/** Newest first. Records that cannot be read are left out, and left in the store. */
export async function listAttempts(): Promise<AttemptRecord[]> {
  const records = (await database.use((connection) => connection.getAll('sittings'))).filter(isAttemptRecord);
  return records.sort((a, b) => b.attempt.startedAt - a.attempt.startedAt);
}

export async function countDamagedAttempts(): Promise<number> {
  return (await database.use((connection) => connection.getAll('sittings'))).filter((each) => !isAttemptRecord(each))
    .length;
}

/** Also true for a record that cannot be read. */
export async function hasAttempt(id: string): Promise<boolean> {
  return (await database.use((connection) => connection.count('sittings', id))) > 0;
}

export function removeAttempt(id: string): Promise<void> {
  return database.use((connection) => connection.delete('sittings', id));
}

/** Reads and writes in one transaction, so that another page cannot write in between. Returns what is then stored. */
function change(id: string, next: (stored: AttemptRecord) => AttemptRecord): Promise<AttemptRecord | undefined> {
  return database.use(async (connection) => {
    const transaction = connection.transaction('sittings', 'readwrite', { durability: 'strict' });
    const write = async (): Promise<AttemptRecord | undefined> => {
      const stored = await transaction.store.get(id);
      if (!isAttemptRecord(stored)) return undefined;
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
export function claimAttempt(id: string, holder: string, unsaved?: AttemptRecord): Promise<AttemptRecord | undefined> {
  return change(id, (stored) => {
    if (stored.result) return stored;
    const counts = unsaved?.holder === stored.holder && unsaved.attempt.elapsed >= stored.attempt.elapsed;
    return { ...(counts ? unsaved : stored), holder };
  });
}

/** False, with nothing written, when another page has taken the attempt over. A result is never overwritten. */
export async function saveAttempt(record: AttemptRecord): Promise<boolean> {
  const kept = await change(record.id, (stored) =>
    stored.holder === record.holder && !stored.result ? record : stored,
  );
  return kept?.holder === record.holder;
}
