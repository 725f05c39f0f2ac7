import { readEvidence, sortEvidence, type Evidence } from '../../study/evidence';
import { readLocal, writeLocal } from '../browser/local-storage';
import { isFull } from '../database/database';
import type { Connection } from '../database/migrations';

/** Runs some work on the database, and gives the fallback if that fails. */
type TryDatabase = <T>(fallback: T, work: (connection: Connection) => Promise<T>) => Promise<T>;

const LAST_ORDER = 'evidence-order';

/** Records that an `order` is in use, and returns the highest that this device has seen. */
export function raiseLastOrder(order: number): number {
  const last = Number(readLocal(LAST_ORDER)) || 0;
  if (order > last) writeLocal(LAST_ORDER, String(order));
  return Math.max(order, last);
}

function isAlreadyHere(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'ConstraintError';
}

/**
 * Adds without reading first, and commits at once, because a reload aborts a transaction that is still waiting for a
 * read.
 */
async function addOnce(connection: Connection, record: Evidence): Promise<void> {
  const transaction = connection.transaction(['evidence', 'digests'], 'readwrite');
  const add = async (): Promise<unknown> => {
    const added = transaction.objectStore('evidence').add(record);
    // The copy waits beside the learner's digest, until that is next read.
    transaction
      .objectStore('digests')
      .put(record, [record.learner, record.game, record.id])
      .catch(() => undefined);
    transaction.commit();
    return added;
  };
  // Either may carry the cause, while the other says only that the transaction was aborted.
  const outcomes = await Promise.allSettled([add(), transaction.done]);
  const errors = outcomes.flatMap((each): unknown[] => (each.status === 'rejected' ? [each.reason] : []));
  if (errors.length > 0 && !errors.some(isAlreadyHere)) throw errors.find(isFull) ?? errors[0];
}

/**
 * Learners' practice results. A record that could not be written is kept in memory, and tried again with each later
 * one.
 */
export class EvidenceStore {
  private readonly unsaved = new Map<string, Evidence>();

  constructor(readonly attempt: TryDatabase) {}

  get unsavedRecords(): Evidence[] {
    return [...this.unsaved.values()];
  }

  /** A record whose id is already here is left as it was. */
  async add(record: Evidence): Promise<void> {
    if (!this.unsaved.has(record.id))
      this.unsaved.set(record.id, { ...record, order: raiseLastOrder(Math.max(record.at, raiseLastOrder(0) + 1)) });
    await this.attempt(undefined, async (connection) => {
      const write = async (each: Evidence): Promise<void> => {
        await addOnce(connection, each);
        this.unsaved.delete(each.id);
      };
      await Promise.all(this.unsavedRecords.map(write));
    });
  }

  /** Oldest first. Records that cannot be read are left out, and left in the store. */
  async list(learner: string, game: string): Promise<Evidence[]> {
    const unsaved = [...this.unsaved.values()].filter((each) => each.learner === learner && each.game === game);
    const stored = await this.attempt([], (connection) =>
      connection.getAllFromIndex('evidence', 'byLearner', [learner, game]),
    );
    const all = [...unsaved, ...stored.flatMap((each) => readEvidence(each) ?? [])];
    raiseLastOrder(all.reduce((last, { at, order = at }) => Math.max(last, order), 0));
    return sortEvidence([...new Map(all.map((each) => [each.id, each])).values()], Date.now());
  }
}
