import { IDBFactory } from 'fake-indexeddb';
import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Database } from '../../../src/storage/database/database';
import { MIGRATIONS } from '../../../src/storage/database/migrations';
import { isBegun, type RoundRecord } from '../../../src/storage/rounds/round-record';
import { RoundStore } from '../../../src/storage/rounds/round-store';

const open = (): RoundStore => new RoundStore(new Database('dragon-head'));

function record(id: string, changes: Partial<RoundRecord> = {}): RoundRecord {
  return {
    version: 1,
    id,
    learner: 'default',
    number: 1,
    settings: { mode: 'guided' },
    link: `seed=${id}`,
    startedAt: 1000,
    finishedAt: null,
    elapsed: 0,
    draft: null,
    file: { game: 'pai-gow', seed: id, actions: [{ type: 'cut' }], marks: [] },
    ...changes,
  };
}

async function listed(store: RoundStore, limit = 10): Promise<string[]> {
  return (await store.list('default', limit, isBegun)).records.map(({ id }) => id);
}

beforeEach(() => void vi.stubGlobal('indexedDB', new IDBFactory()));
afterEach(() => void vi.restoreAllMocks());

describe('the round store', () => {
  it('gives a later visit the last of several saves that were not waited for', async () => {
    const store = open();
    await Promise.all([1, 2, 3].map((elapsed) => store.save(record('a', { elapsed, draft: { low: [elapsed] } }))));
    expect(await open().get('a')).toEqual(record('a', { elapsed: 3, draft: { low: [3] } }));
  });

  it('lists one learner’s begun rounds, newest first, a page at a time', async () => {
    const store = open();
    await store.save(record('old', { startedAt: 1 }));
    await store.save(record('new', { startedAt: 3 }));
    await store.save(record('middle', { startedAt: 2 }));
    await store.save(record('theirs', { learner: 'other' }));
    await store.save(record('idle', { file: { game: 'pai-gow', seed: 's', actions: [{ type: 'wait' }], marks: [] } }));
    expect(await listed(store)).toEqual(['new', 'middle', 'old']);
    expect(await listed(store, 2)).toEqual(['new', 'middle']);
    expect((await store.list('default', 2, isBegun)).more).toBe(true);
    expect((await store.list('default', 3, isBegun)).more).toBe(false);
  });

  it('finds a link’s round only while it is unfinished, and counts it only after', async () => {
    const store = open();
    await store.save(record('a'));
    expect((await store.findUnfinished('default', 'seed=a'))?.id).toBe('a');
    expect(await store.findUnfinished('other', 'seed=a')).toBeUndefined();
    expect(await store.countFinished('default')).toBe(0);
    await store.save(record('a', { finishedAt: 2000 }));
    expect(await store.findUnfinished('default', 'seed=a')).toBeUndefined();
    expect(await store.countFinished('default')).toBe(1);
  });

  it('passes over a damaged record and a newer release’s, and leaves both in place', async () => {
    const store = open();
    await store.save(record('good'));
    const raw = await openDB('dragon-head');
    await raw.put('rounds', { ...record('bad'), file: 'garbage' });
    await raw.put('rounds', { ...record('newer'), version: 2 });
    expect(await store.list('default', 10, isBegun)).toMatchObject({ records: [{ id: 'good' }], damaged: 2 });
    await expect(store.get('bad')).rejects.toMatchObject({ code: 'damagedRound' });
    await expect(store.get('absent')).rejects.toMatchObject({ code: 'noRound' });
    expect(await raw.count('rounds')).toBe(3);
  });

  it('lists one game’s rounds without going through another’s, and counts a round that names no game', async () => {
    const store = open();
    const sicBo = { game: 'sic-bo', seed: 's', actions: [{ type: 'shake' }], marks: [] };
    await store.save(record('ahead', { startedAt: Date.now() * 2, file: sicBo }));
    await store.save(record('dice', { startedAt: 1, file: sicBo }));
    for (let i = 0; i < 50; i++) await store.save(record(`cards-${i}`, { startedAt: 10 + i }));
    await (await openDB('dragon-head')).put('rounds', { ...record('bad'), file: null });
    const reads = vi.spyOn(IDBRequest.prototype, 'dispatchEvent');
    const list = await store.list('default', 10, isBegun, 'sic-bo');
    expect(list).toMatchObject({ records: [{ id: 'dice' }, { id: 'ahead' }], damaged: 1 });
    expect(reads.mock.calls.length).toBeGreaterThan(0);
    expect(reads.mock.calls.length).toBeLessThan(50);
  });

  it('lists the first release’s rounds by game, even where there is no room to index them', async () => {
    const released = await openDB('dragon-head', 1, {
      upgrade: (each, _from, _to, all) => MIGRATIONS[0](each as never, all as never),
    });
    await released.put('rounds', record('cards'));
    await released.put('rounds', record('dice', { file: { ...record('dice').file, game: 'sic-bo' } }));
    released.close();
    const opensAt = async (version: number) => {
      const database = new Database('dragon-head');
      const { records } = await new RoundStore(database).list('default', 10, isBegun, 'pai-gow');
      expect(records).toEqual([record('cards')]);
      expect(await database.use(async (each) => each.version)).toBe(version);
    };
    vi.spyOn(IDBObjectStore.prototype, 'createIndex').mockImplementationOnce(function (this: IDBObjectStore) {
      return this.transaction.abort() as never;
    });
    await opensAt(6);
    await opensAt(MIGRATIONS.length);
  });

  it('reopens a connection that was closed under it', async () => {
    const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const store = open();
    await store.save(record('a'));
    (transaction.mock.contexts.at(-1) as IDBDatabase).close();
    await store.save(record('b', { startedAt: 2000 }));
    expect(store.fault.value).toBeNull();
    expect(await listed(open())).toEqual(['b', 'a']);
  });

  it('writes only the last of the saves that are made together, and loses none that comes later', async () => {
    const store = open();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put');
    await Promise.all([1, 2, 3].map((elapsed) => store.save(record('a', { elapsed }))));
    expect([put.mock.calls.length, (await open().get('a')).elapsed]).toEqual([1, 3]);
    const begun = store.save(record('a', { elapsed: 4 }));
    await vi.waitFor(() => expect(put).toHaveBeenCalledTimes(2), { interval: 1 });
    await Promise.all([begun, store.save(record('a', { elapsed: 5 }))]);
    expect((await open().get('a')).elapsed).toBe(5);
    put.mockRestore();
  });

  it('says when it is full, holds the round, and writes it once there is room', async () => {
    const store = open();
    const faults: unknown[] = [];
    store.fault.subscribe((fault) => faults.push(fault));
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    await store.save(record('a'));
    expect(await listed(store)).toEqual(['a']);
    expect(await listed(open())).toEqual([]);
    put.mockRestore();
    await store.save(record('b', { startedAt: 2000 }));
    expect(await listed(open())).toEqual(['b', 'a']);
    expect(faults).toEqual([null, 'full', null]);
  });

  it('works from memory where there is no IndexedDB', async () => {
    vi.stubGlobal('indexedDB', undefined);
    const store = open();
    await store.save(record('a', { finishedAt: 2000 }));
    expect(store.fault.value).toBe('unavailable');
    expect((await store.get('a')).id).toBe('a');
    expect(await store.countFinished('default')).toBe(1);
  });
});
