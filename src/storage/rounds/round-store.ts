import { signal } from '@preact/signals-core';
import { unwrap } from 'idb';
import { InputError } from '../../engine/input-error';
import { DAY_MS } from '../../formats/day';
import { isFull, type Database } from '../database/database';
import type { Connection } from '../database/migrations';
import { keyRangeOf } from '../database/key-range';
import { EvidenceStore } from './evidence-store';
import { readRoundRecord, type RoundRecord } from './round-record';

export type StorageFault = 'full' | 'unavailable';

export interface RoundList {
  /** Newest first. */
  readonly records: readonly RoundRecord[];
  /** How many records among these could not be read. They are left in the store as they are. */
  readonly damaged: number;
  readonly more: boolean;
}

/** A round with a later date was dealt under a wrong clock. It must not stay above all newer rounds in the list. */
function latestPlausibleTime(): number {
  return Date.now() + DAY_MS;
}

function newestFirst(a: RoundRecord, b: RoundRecord): number {
  const end = latestPlausibleTime();
  return Number(a.startedAt > end) - Number(b.startedAt > end) || b.startedAt - a.startedAt;
}

/** This runs after every move, so it does without idb's wrappers, which add a promise and an event for each write. */
function writeRounds(connection: Connection, records: readonly RoundRecord[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const transaction = unwrap(connection).transaction('rounds', 'readwrite');
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException('The save was aborted.', 'AbortError'));
    for (const record of records) transaction.objectStore('rounds').put(record);
    // Left to commit by itself, the transaction would be dropped by a reload straight after the action.
    transaction.commit();
  });
}

/**
 * The rounds kept on this device. A failing database never stops a round: what could not be written is held in
 * memory and tried again with each later save, and `fault` says why.
 */
export class RoundStore {
  /** It shares the database, and reports its faults here. */
  readonly evidence = new EvidenceStore((fallback, work) => this.tryDatabase(fallback, work));
  private readonly unsaved = new Map<string, RoundRecord>();
  private nextWrite: Promise<void> | undefined;
  readonly fault = signal<StorageFault | null>(null);

  constructor(private readonly database: Database) {}

  /** The rounds whose latest state is only in memory. */
  get unsavedRecords(): RoundRecord[] {
    return [...this.unsaved.values()];
  }

  async save(record: RoundRecord): Promise<void> {
    this.unsaved.set(record.id, record);
    // One tap may make a move and several edits. They share the write that has not yet begun.
    await (this.nextWrite ??= Promise.resolve().then(() => this.writeUnsaved()));
  }

  private writeUnsaved(): Promise<void> {
    this.nextWrite = undefined;
    return this.tryDatabase(undefined, async (connection) => {
      const records = [...this.unsaved.values()];
      await writeRounds(connection, records);
      for (const each of records) if (this.unsaved.get(each.id) === each) this.unsaved.delete(each.id);
      this.fault.value = null;
    });
  }

  /** Throws an InputError if the round is not here, or cannot be read. */
  async get(id: string): Promise<RoundRecord> {
    const stored =
      this.unsaved.get(id) ?? (await this.tryDatabase(undefined, (connection) => connection.get('rounds', id)));
    if (stored === undefined) throw new InputError('noRound');
    const record = readRoundRecord(stored);
    if (!record) throw new InputError('damagedRound');
    return record;
  }

  async findUnfinished(learner: string, link: string): Promise<RoundRecord | undefined> {
    const stored = await this.tryDatabase([], (connection) =>
      connection.getAllFromIndex('rounds', 'byLink', [learner, link]),
    );
    const records = this.withUnsaved(
      learner,
      stored.flatMap((each) => readRoundRecord(each) ?? []),
    );
    return records.find((record) => record.link === link && record.finishedAt === null && !record.takenOver);
  }

  async countFinished(learner: string): Promise<number> {
    const stored = await this.tryDatabase(0, (connection) =>
      connection.countFromIndex('rounds', 'byFinish', keyRangeOf(learner)),
    );
    return stored + this.withUnsaved(learner, []).filter((record) => record.finishedAt !== null).length;
  }

  /** The latest `limit` rounds that pass `wanted`. With a `game`, it does not go through the rounds of other games. */
  async list(
    learner: string,
    limit: number,
    wanted: (record: RoundRecord) => boolean,
    game?: string,
  ): Promise<RoundList> {
    const isListed = (record: RoundRecord): boolean =>
      record.file.game === (game ?? record.file.game) && wanted(record);
    const stored = await this.tryDatabase({ records: [], damaged: 0 }, async (connection) => {
      const found = { records: [] as RoundRecord[], damaged: 0 };
      const { store } = connection.transaction('rounds');
      const byGame = game !== undefined && store.indexNames.contains('byGame');
      const index = store.index(byGame ? 'byGame' : 'byStart');
      const start = byGame ? [learner, game] : [learner];
      const end = [...start, latestPlausibleTime()];
      for (const range of [IDBKeyRange.bound(start, end), IDBKeyRange.bound(end, [...start, Infinity], true)]) {
        let cursor = await index.openCursor(range, 'prev');
        for (; cursor && found.records.length <= limit; cursor = await cursor.continue()) {
          const record = readRoundRecord(cursor.value);
          if (!record) found.damaged++;
          else if (isListed(record)) found.records.push(record);
        }
      }
      // A round that is too damaged to name its game is in no game's index, so the latest are looked through for one.
      let cursor = byGame ? await store.index('byStart').openCursor(keyRangeOf(learner), 'prev') : null;
      for (let left = limit; cursor && left > 0; left--, cursor = await cursor.continue())
        if (typeof (cursor.value as Partial<RoundRecord>).file?.game !== 'string') found.damaged++;
      return found;
    });
    const records = this.withUnsaved(learner, stored.records).filter(isListed);
    return { records: records.slice(0, limit), damaged: stored.damaged, more: records.length > limit };
  }

  private withUnsaved(learner: string, stored: readonly RoundRecord[]): RoundRecord[] {
    const unsaved = [...this.unsaved.values()].filter((record) => record.learner === learner);
    return [...unsaved, ...stored.filter(({ id }) => !this.unsaved.has(id))].sort(newestFirst);
  }

  private async tryDatabase<T>(fallback: T, work: (connection: Connection) => Promise<T>): Promise<T> {
    try {
      return await this.database.use(work);
    } catch (error) {
      this.fault.value = isFull(error) ? 'full' : 'unavailable';
      return fallback;
    }
  }
}
