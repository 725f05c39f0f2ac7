import { digestOf, updateDigest, type Digest, type History } from '../../study/digest';
import { readEvidence, type Evidence } from '../../study/evidence';
import { withoutReplaced } from '../../study/unfinished';
import type { Connection } from '../database/migrations';
import { raiseLastOrder, type EvidenceStore } from './evidence-store';

interface StoredDigest {
  readonly maker: string;
  readonly digest: Digest;
}

/**
 * A digest holds only for the rules and the time zone that it was made with. A built file's address has a hash of its
 * code and of all that it imports, so no one has to remember a version number.
 */
function maker(): string {
  return `${import.meta.url} ${new Intl.DateTimeFormat().resolvedOptions().timeZone}`;
}

/** Homework is counted over a learner's whole time at a school, so its evidence cannot be cut down as far. */
type Purpose = 'next-step' | 'homework';

/** The records that can count for homework, with only their misses. JSON is read far faster than stored objects. */
function logOf(records: readonly Evidence[]): string {
  return records
    .filter(({ school, source }) => school || source.kind === 'lesson')
    .map((record) => `,${JSON.stringify({ ...record, uses: record.uses.filter(({ right }) => !right) })}`)
    .join('');
}

function readable(stored: readonly unknown[]): Evidence[] {
  return stored.flatMap((each) => readEvidence(each) ?? []);
}

/** One transaction reads the digest and replaces it, so that nothing can be added or restored in between. */
async function readDigest(connection: Connection, learner: string, game: string, purpose: Purpose): Promise<History> {
  const transaction = connection.transaction(['evidence', 'digests'], 'readwrite');
  // A full device cannot keep the new digest. The old one and the records beside it then stay as they were.
  const ignore = (): void => undefined;
  transaction.done.catch(ignore);
  const [evidence, digests] = [transaction.objectStore('evidence'), transaction.objectStore('digests')];
  const key = [learner, game] as [string, string];
  // An array sorts after every id, so this is outside the range of the copies.
  const logKey = [...key, ['homework']];
  const since = IDBKeyRange.bound(key, [...key, []], true);
  const [stored, copies] = await Promise.all([
    digests.get(key) as Promise<StoredDigest | undefined>,
    digests.getAll(since),
  ]);
  const added = readable(copies);

  const update = async ({ digest }: StoredDigest): Promise<ReturnType<typeof updateDigest>> => {
    const wholes = new Set([...digest.recent, ...added].flatMap(({ partOf }) => partOf ?? []));
    const finished = readable(await Promise.all([...wholes].map((id) => evidence.get(id))))
      .filter((each) => each.learner === learner && each.game === game)
      .map(({ id }) => id);
    return updateDigest(digest, added, finished, Date.now());
  };
  const updated = stored?.maker === maker() ? await update(stored).catch(() => null) : null;
  const { digest, settled, later } =
    updated ?? digestOf(readable(await evidence.index('byLearner').getAll(key)), Date.now());
  for (const { at, order = at } of [...(digest.edge ? [digest.edge] : []), ...digest.recent]) raiseLastOrder(order);
  const newLog = logOf(settled);
  const oldLog = updated && (newLog || purpose === 'homework') ? ((await digests.get(logKey)) as string) : '';
  if (digest.edge && (!updated || newLog)) digests.put(oldLog + newLog, logKey).catch(ignore);
  if (!updated || copies.length > 0 || digest.edge !== stored?.digest.edge) {
    // Until there is an earlier day to cut down, reading the records is as quick.
    (digest.edge ? digests.put({ maker: maker(), digest }, key) : digests.delete(key)).catch(ignore);
    digests.delete(since).catch(ignore);
  }
  if (purpose === 'next-step') return { evidence: [...digest.deciding, ...later], earlier: digest.practice };
  return { evidence: [...(JSON.parse(`[${(oldLog + newLog).slice(1)}]`) as Evidence[]), ...later] };
}

/** As much of a learner's evidence as the purpose needs. It reads every record only if it has to. */
export async function readHistory(
  store: EvidenceStore,
  learner: string,
  game: string,
  purpose: Purpose = 'next-step',
): Promise<History> {
  const history = await store.attempt<History | null>({ evidence: [] }, (connection) =>
    readDigest(connection, learner, game, purpose).catch(() => null),
  );
  // What is only in memory is in no digest.
  if (history && store.unsavedRecords.length === 0) return history;
  return { evidence: withoutReplaced(await store.list(learner, game)) };
}
