import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import type { Authorization } from '../../../src/features/pin/pin-record';
import {
  guess,
  markResetsSeen,
  msUntilNextGuess,
  requestReset,
  setPin,
  storedPin,
  unprovenReset,
} from '../../../src/features/pin/pin-store';
import { newRecoveryCode, normalizeCode } from '../../../src/features/pin/secrets';
import { readBackup } from '../../../src/storage/backup/read';
import { writeBackup } from '../../../src/storage/backup/write';
import { readLocal, removeLocal, writeLocal } from '../../../src/storage/browser/local-storage';
import { Database } from '../../../src/storage/database/database';
import { database } from '../../../src/storage/device';
import { recoverDurable } from '../../../src/storage/pin-and-exam-lock';
import { TABLET } from '../../browser/support/tablet';

const CODE = 'K7QM-2XWI-9RTB';
const RELEASED_PIN = TABLET.localStorage.find(({ name }) => name === 'dragon-head.pin').value;

const set = (pin: string, authorization: Authorization, code = CODE) =>
  setPin({ pin, code, authorization, name: 'Bo' });
const waited = (): Authorization => ({ by: 'wait', request: storedPin()!.request! });

let now = 0;

beforeEach(async () => {
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal('localStorage', { getItem: () => null });
  removeLocal(() => true);
  await database.use((connection) => connection.clear('access'));
  msUntilNextGuess();
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

it('the upgrade from the first release’s database keeps every record, and every index but that of badges', async () => {
  const [{ stores, version }] = TABLET.indexedDB;
  const old = await openDB('released', version, {
    upgrade(connection) {
      for (const { name, keyPath, indexes, records } of stores) {
        const store = connection.createObjectStore(name, { keyPath });
        for (const index of indexes) store.createIndex(index.name, index.keyPath ?? index.keyPathArray);
        for (const { value } of records) void store.put(value);
      }
    },
  });
  old.close();
  await new Database('released').use(async (connection) => {
    expect([version, connection.version, await connection.count('access')]).toEqual([1, 7, 0]);
    for (const { name, indexes, records } of stores) {
      expect(await connection.getAll(name)).toEqual(records.map(({ value }) => value));
      const kept = indexes.map((index) => index.name).filter((index) => index !== 'byKey');
      const added = name === 'rounds' ? ['byGame'] : [];
      expect([...connection.transaction(name).store.indexNames]).toEqual([...kept, ...added].sort());
    }
  });
});

describe('at start-up', () => {
  it('a PIN and a lock that only local storage has are carried over', async () => {
    writeLocal('pin', RELEASED_PIN);
    writeLocal('supervised-sitting', 'attempt');
    await recoverDurable();
    removeLocal(() => true);
    await recoverDurable();
    expect(readLocal('supervised-sitting')).toBe('attempt');
    expect(await guess('pin', '2468')).toBe('right');
  });

  it('the database wins over a copy that is out of date', async () => {
    await set('1357', { by: 'first' });
    await database.use((connection) => connection.put('access', { id: 'supervised-sitting', value: null }));
    const kept = storedPin();
    writeLocal('pin', RELEASED_PIN);
    writeLocal('supervised-sitting', 'handed back');
    await recoverDurable();
    expect([storedPin(), readLocal('supervised-sitting')]).toEqual([kept, null]);
  });
});

it('no backup holds the PIN, or can set it', async () => {
  await set('1357', { by: 'first' });
  const text = gunzipSync(await (await writeBackup(database, 1)).arrayBuffer()).toString();
  expect(text).not.toContain(storedPin()!.hash);
  const forged = text.replace('"stores":{', '"stores":{"access":[{"id":"pin","value":null}],');
  await expect(readBackup(new Blob([forged]))).rejects.toMatchObject({ code: 'unknownStore' });
});

describe('a recovery code', () => {
  it.each(['k7qm2xwi9rtb', ' K7QM – 2XWI  9RTB ', 'Ｋ７ＱＭ－２ｘｗｉ－９ＲＴＢ', 'K7QM-2XW1-9RTB'])(
    'may be typed as %s',
    async (typed) => {
      await set('1357', { by: 'first' });
      expect(await guess('code', typed)).toBe('right');
    },
  );

  it('has no character that forgiving would change', () => {
    const codes = Array.from({ length: 200 }, newRecoveryCode);
    expect(codes.map(normalizeCode)).toEqual(codes.map((code) => code.replaceAll('-', '')));
    expect(new Set(codes).size).toBe(200);
  });

  it('is never right for a PIN that has none', async () => {
    writeLocal('pin', RELEASED_PIN);
    expect([await guess('code', ''), await guess('code', '2468')]).toEqual(['wrong', 'wrong']);
  });
});

describe('setting the PIN', () => {
  it('is refused once its authorization is out of date', async () => {
    await set('1357', { by: 'first' });
    await requestReset('Ann');
    const cancelled = waited();
    await guess('pin', '1357');
    await set('1357', { by: 'pin' }, newRecoveryCode());
    for (const authorization of [{ by: 'first' }, { by: 'code', code: CODE }, cancelled] as const)
      expect(await set('0000', authorization), authorization.by).toBe(false);
    expect(await guess('pin', '1357')).toBe('right');
    expect(storedPin()).toMatchObject({ resets: [], cancelled: [{ name: 'Ann', seen: false }] });
  });

  it('is unproven only after the wait, and that stays on record', async () => {
    writeLocal('pin', JSON.stringify({ ...JSON.parse(RELEASED_PIN), resets: [{ name: 'A', at: 1, seen: false }] }));
    await set('1357', { by: 'pin' });
    await set('1358', { by: 'code', code: CODE });
    expect(unprovenReset()).toBeNull();
    await requestReset('Ann');
    expect(unprovenReset()).toBeNull();
    await set('1359', waited());
    const reset = unprovenReset();
    expect(reset).toEqual({ name: 'Ann', at: expect.any(Number) });
    await markResetsSeen();
    await set('1360', { by: 'pin' });
    await set('1361', { by: 'code', code: CODE });
    expect(unprovenReset()).toEqual(reset);
    expect(storedPin()).toMatchObject({ resets: { length: 4 }, cancelled: [] });
  });
});

describe('guessing', () => {
  it('tries only one of many guesses sent at once, when the wait is over', async () => {
    await set('1357', { by: 'first' });
    for (const pin of ['1', '2', '3']) expect(await guess('pin', pin)).toBe('wrong');
    expect([await guess('pin', '1357'), msUntilNextGuess()]).toEqual(['early', 10_000]);
    now += 10_000;
    expect(await Promise.all(['4', '5', '1357'].map((pin) => guess('pin', pin)))).toEqual(['wrong', 'early', 'early']);
    expect(msUntilNextGuess()).toBe(20_000);
    now += 20_000;
    expect([await guess('pin', '1357'), msUntilNextGuess()]).toEqual(['right', 0]);
  });

  it('is still slowed on a full device, where the right PIN still opens', async () => {
    await set('1357', { by: 'first' });
    vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    for (const pin of ['1', '2', '3']) await guess('pin', pin);
    expect(msUntilNextGuess()).toBe(10_000);
    now += 10_000;
    expect(await guess('pin', '1357')).toBe('right');
    await expect(set('0000', { by: 'pin' })).rejects.toThrow();
  });
});
