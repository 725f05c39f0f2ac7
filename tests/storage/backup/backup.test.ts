import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { restoreBackup } from '../../../src/storage/backup/merge-backup';
import { BackupParser } from '../../../src/storage/backup/parser';
import { readBackup } from '../../../src/storage/backup/read';
import type { RestoreReport } from '../../../src/storage/backup/report';
import { writeBackup } from '../../../src/storage/backup/write';
import { Database, type StoreName } from '../../../src/storage/database/database';
import { STORE_NAMES } from '../../../src/storage/database/stores';
import { eraseLearner } from '../../../src/storage/learners/combine-and-erase';
import { LearnerStore } from '../../../src/storage/learners/learner-store';

type Stores = Partial<Record<StoreName, readonly unknown[]>>;

let made = 0;
const empty = (): Database => new Database(`backup-${made++}`);
const json = (stores: unknown, version = 1): string =>
  JSON.stringify({ format: 'dragon-head/backup', version, stores });
const blob = (content: string | Buffer): Blob =>
  new Blob([typeof content === 'string' ? content : new Uint8Array(content)]);
const all = (database: Database, name: StoreName): Promise<unknown[]> => database.use((each) => each.getAll(name));

async function merge(database: Database, stores: Stores): Promise<RestoreReport['tallies']> {
  return (await restoreBackup(database, await readBackup(blob(json(stores))), {}, {})).report.tallies;
}

function round(moves: string, more: object = {}): object {
  const file = { game: 'g', seed: 's', actions: [...moves].map((type) => ({ type })), marks: [] };
  const times = { startedAt: 1, finishedAt: null, elapsed: moves.length };
  return { version: 1, id: 'r', learner: 'a', number: 1, settings: {}, link: '', draft: null, file, ...times, ...more };
}

const learner = (id: string, ...names: string[]): object => ({ version: 1, id, createdAt: 1, names });

describe('a backup', () => {
  it('carries every record of every store, damaged ones too', async () => {
    const [from, to] = [empty(), empty()];
    const records = Array.from({ length: 450 }, (_, index) => ({ id: `${1000 + index}`, text: '민지 "}]\\' }));
    await merge(from, Object.fromEntries(STORE_NAMES.map((name) => [name, records])));
    const file = await writeBackup(from, 5);
    expect(JSON.parse(gunzipSync(await file.arrayBuffer()).toString())).toMatchObject({ version: 4, madeAt: 5 });
    await restoreBackup(to, await readBackup(file), {}, {});
    const names = await to.use((connection) => Promise.resolve([...connection.objectStoreNames]));
    for (const name of names)
      if (!['access', 'digests', 'school', 'undo'].includes(name)) expect(await all(to, name)).toEqual(records);
  });

  it('reads the same however it was saved', async () => {
    const records = [learner('a', '王芳')];
    const pretty = JSON.stringify(JSON.parse(json({ learners: records })), null, 2).replaceAll('\n', '\r\n');
    const wide = Buffer.from(`\ufeff${pretty}`, 'utf16le');
    for (const content of [
      pretty,
      `\ufeff${pretty}`,
      wide,
      Buffer.from(wide).swap16(),
      wide.subarray(2),
      gzipSync(wide),
    ]) {
      const texts = (await readBackup(blob(content))).stores.get('learners');
      expect(texts?.map(({ text }): unknown => JSON.parse(text))).toEqual(records);
    }
  });

  it('parses alike wherever the text is cut, and whether or not each record has its own line', () => {
    const cut = fc.property(
      fc.array(fc.record({ id: fc.string({ minLength: 1 }), of: fc.jsonValue({ maxDepth: 4 }) })),
      fc.nat(9),
      fc.constantFrom('', '\n', '\r\n  '),
      (rounds, step, gap) => {
        const texts = rounds.map((each) => JSON.stringify(each));
        const text = `{"version":1,"stores":{"rounds":[${texts.map((each) => gap + each).join()}]}}`;
        const parser = new BackupParser();
        for (let at = 0; at < text.length; at += step + 1) parser.add(text.slice(at, at + step + 1));
        expect(parser.end()).toMatchObject({ version: 1, stores: { rounds: texts.map((text) => ({ text })) } });
      },
    );
    fc.assert(cut, { seed: 1 });
  });

  it('keeps an invisible character inside a text', async () => {
    const record = { id: 'a', notes: 'one\ufefftwo' };
    expect((await readBackup(blob(json({ reviews: [record] })))).stores.get('reviews')).toMatchObject([
      { text: JSON.stringify(record) },
    ]);
  });

  const onOwnLine = (record: string): string => json({ rounds: ['?'] }).replace('"?"', `\n${record}`);
  const whole = json({ rounds: [round('ab')] });
  it.each([
    ['emptyFile', ''],
    ['notJson', whole.slice(0, -20)],
    ['notJson', whole.replace('"seed"', 'seed')],
    ['notText', Buffer.from([0x50, 0x4b, 0xff, 0xff])],
    ['damagedFile', gzipSync(whole).subarray(0, -9)],
    ['damagedFile', gzipSync(whole, { level: 0 }).fill('x', 200, 201)],
    ['tooLarge', gzipSync(' '.repeat(2 ** 21))],
    ['tooDeep', '['.repeat(100_000)],
    ['tooDeep', onOwnLine(`{"id":"a","of":${'['.repeat(29)}${']'.repeat(29)}}`)],
    ['notJson', onOwnLine('{"id":a}')],
    ['notJson', onOwnLine('{"id":"a"}\n{"id":"b"}')],
    ['badRecord', onOwnLine('{"id":""}')],
    ['wrongFormat', '{"format":"dragon-head/round","version":1}'],
    ['newerFile', json({}, 5)],
    ['badField', json(null)],
    ['unknownStore', json({ later: [] })],
    ['badRecord', json({ rounds: [{ id: 'a' }, 0] })],
    ['badRecord', json({ rounds: [{ id: 7 }] })],
  ])('is refused as %s', async (code, content) => {
    await expect(readBackup(blob(content), 1)).rejects.toMatchObject({ code });
  });
});

describe('a restore', () => {
  const done = { finishedAt: 9 };
  it.each([
    ['advanced', round('a'), round('ab', done), [round('ab', done)]],
    ['known', round('ab'), round('a'), [round('ab')]],
    ['both', round('ab'), round('ac'), [round('ab'), round('ac', { id: 'r~1' })]],
    ['both', round('a', done), round('ab', done), [round('a', done), round('ab', { ...done, id: 'r~1' })]],
    ['both', round('a'), { id: 'r' }, [round('a'), { id: 'r~1' }]],
  ] as const)('counts a round as %s, and a second time changes nothing', async (outcome, here, there, after) => {
    const database = empty();
    await merge(database, { rounds: [here] });
    expect((await merge(database, { rounds: [there] })).rounds?.[outcome]).toBe(1);
    expect((await merge(database, { rounds: [there] })).rounds?.known).toBe(1);
    expect(await all(database, 'rounds')).toEqual(after);
  });

  it('knows a stored record again, though a backup leaves out its undefined fields', async () => {
    const database = empty();
    const record = round('a', { ...done, takenOver: undefined });
    await database.use((connection) => connection.put('rounds', record));
    expect((await merge(database, { rounds: [record] })).rounds?.known).toBe(1);
  });

  it('makes no more copies as backups pass to and fro', async () => {
    const [a, b] = [empty(), empty()];
    await merge(a, { houses: [{ id: 'h', name: 'A' }] });
    await merge(b, { houses: [{ id: 'h', name: 'B' }] });
    for (const [from, to] of [
      [a, b],
      [b, a],
      [a, b],
    ] as const)
      await restoreBackup(to, await readBackup(await writeBackup(from, 0)), {}, {});
    expect([(await all(a, 'houses')).length, (await all(b, 'houses')).length]).toEqual([2, 2]);
  });

  it('keeps each of many records that share one id, once', async () => {
    const database = empty();
    const evidence = Array.from({ length: 60 }, (_, i) => ({ id: 'e', says: i % 30 }));
    expect((await merge(database, { evidence })).evidence).toEqual({ added: 1, advanced: 0, both: 29, known: 30 });
    expect((await merge(database, { evidence })).evidence?.known).toBe(60);
    expect(await all(database, 'evidence')).toHaveLength(30);
  });

  it('follows a change of name, and never undoes one', async () => {
    const database = empty();
    await merge(database, { learners: [learner('a', 'Al'), learner('b', 'Bo', 'Bob')] });
    await merge(database, { learners: [learner('a', 'Al', 'Alan'), learner('b', 'Bo')] });
    expect((await new LearnerStore(database).list()).map(({ names }) => names.at(-1))).toEqual(['Alan', 'Bob']);
  });

  const megabytes = Array.from({ length: 8 }, (_, i) => ({ id: `e${i}`, says: 'x'.repeat(2 ** 19) }));

  it('tells how far it has read and saved', async () => {
    const [read, saved]: number[][] = [[], []];
    const backup = await readBackup(blob(json({ evidence: megabytes })), 5, (share) => read.push(share));
    await restoreBackup(empty(), backup, {}, {}, (share) => saved.push(share));
    expect([...new Set(read.map((share) => Math.round(share * 4)))]).toEqual([0, 1, 2, 3, 4]);
    expect(saved).toEqual([0.25, 0.5, 0.75, 1]);
  });

  it('changes nothing when the database refuses one record among many', async () => {
    const database = empty();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: IDBObjectStore, record) {
      return this.add(record.id === 'e2' ? megabytes[0] : record);
    });
    await expect(merge(database, { evidence: megabytes })).rejects.toMatchObject({ name: 'ConstraintError' });
    put.mockRestore();
    expect(await all(database, 'evidence')).toEqual([]);
  });

  it('changes nothing when the device fills up part-way', async () => {
    const database = empty();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    await expect(
      merge(database, { learners: [learner('a', 'Al')], rounds: [round('a'), round('ab')] }),
    ).rejects.toThrow('Full');
    put.mockRestore();
    expect([await all(database, 'learners'), await all(database, 'rounds')]).toEqual([[], []]);
  });
});

it('deleting a learner takes their records and nobody else’s', async () => {
  const database = empty();
  const evidence = ['a', 'ab'].map((id) => ({ id, learner: id, game: 'g' }));
  const theirs = round('a', { id: 's', learner: 'ab' });
  await merge(database, { learners: [learner('a'), learner('ab')], rounds: [round('a'), theirs], evidence });
  const learners = new LearnerStore(database);
  expect(await learners.countRecords('a')).toBe(2);
  await eraseLearner(database, 'a');
  expect(await learners.list()).toEqual([learner('ab')]);
  expect([await all(database, 'rounds'), await all(database, 'evidence')]).toEqual([[theirs], [evidence[1]]]);
});
