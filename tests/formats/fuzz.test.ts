import 'fake-indexeddb/auto';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/app/games';
import { verifyResult } from '../../src/certify/attempt/result';
import { readExam } from '../../src/certify/exam/exam';
import { packExam, unpackExam } from '../../src/certify/exam/packed-exam';
import { entriesOf } from '../../src/certify/staff-list/entries';
import { sheetsOfFile } from '../../src/certify/staff-list/likely-encodings';
import { InputError } from '../../src/engine/input-error';
import { stream } from '../../src/engine/random';
import { playPerfectly, replay } from '../../src/engine/round';
import { fingerprintOf } from '../../src/formats/fingerprint';
import { formatHouseFile, houseInFile, readHouse } from '../../src/formats/house-file';
import { parseJsonFile } from '../../src/formats/json-file';
import { packHouse, unpackHouse } from '../../src/formats/packed-house';
import { readRound, writeRound } from '../../src/formats/round-file';
import { readTypedHand } from '../../src/games/pai-gow/rules/typed-cards';
import { parseLink } from '../../src/play/round-link';
import { restoreBackup } from '../../src/storage/backup/merge-backup';
import { readBackup } from '../../src/storage/backup/read';
import { Database } from '../../src/storage/database/database';
import { attemptAt, examOf, resultOf } from '../certify/attempts';
import { FAIL, first, released, sat, Tablet } from '../storage/tablet';
import { MONSTERS, mutateBytes, mutateJson } from './mutate';

const bytesOf = (value: unknown) => Buffer.from(typeof value === 'string' ? value : JSON.stringify(value));
const textOf = (bytes: Uint8Array) => Buffer.from(bytes).toString();

/** Every mutant of a good sample, and every monster, is either refused or read into something that can be used. */
async function fuzz(sample: unknown, use: (bytes: Uint8Array) => unknown, runs = 300) {
  const clean = sample instanceof Uint8Array ? sample : bytesOf(sample);
  await use(clean);
  const random = stream('fuzz');
  const isJson = typeof sample === 'object' && !(sample instanceof Uint8Array);
  const mutants = Array.from({ length: runs }, (_, i) =>
    isJson && i % 4 ? bytesOf(mutateJson(sample, random)) : mutateBytes(clean, random),
  );
  let refused = 0;
  for (const input of [...mutants, ...MONSTERS]) {
    try {
      await use(input);
    } catch (error) {
      if (!(error instanceof InputError))
        throw new Error(`Not refused: ${textOf(input).slice(0, 1500)}`, { cause: error });
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(0);
}

test('cards', () =>
  fuzz('As 10h t♠ Jk, 梅花2-3d four of hearts', (bytes) => expect(new Set(readTypedHand(textOf(bytes))).size).toBe(7)));

test('a roster', () =>
  fuzz('Staff\nName;Badge\n"Müller; Zoë";007\n김민준;="08"\n', (bytes) =>
    sheetsOfFile(bytes).map(({ rows, columns }) => entriesOf(rows, columns, null, [])),
  ));

describe.each(GAMES)('$id', async (gameUi) => {
  const [roundUi, { rules }, definition] = await Promise.all([
    gameUi.loadRound(),
    gameUi.loadHouses(),
    gameUi.loadDefinition(),
  ]);
  const { game } = roundUi.procedure;
  const link = new URLSearchParams([
    ['seed', 'fuzz'],
    ['game', gameUi.id],
    ['house', gameUi.houses[1]!],
    ...gameUi.choices.map(({ name, values }) => [name, values[0]!]),
  ]);
  const { house, scenario } = roundUi.setUp(parseLink(link, GAMES).settings);
  const deal = (inHouse: unknown, asked = scenario, seed = 'fuzz') =>
    playPerfectly(game, game.start(inHouse, asked, seed));
  const exam = examOf(definition.examiner.builtIn('recertification', house), definition, house);

  test('a link', () =>
    fuzz(link.toString(), (bytes) => {
      const read = parseLink(new URLSearchParams(textOf(bytes)), [gameUi]);
      const round = roundUi.setUp(read.settings);
      expect(deal(round.house, round.scenario, read.seed).state.complete).toBe(true);
    }));

  test('a house file', () =>
    fuzz(JSON.parse(formatHouseFile(house as never, rules)), (bytes) =>
      expect(deal(readHouse(houseInFile(parseJsonFile(bytes), gameUi.id), rules)).state.marks).toEqual([]),
    ));

  test('a packed house', () =>
    fuzz(packHouse(house as never, rules), (bytes) => deal(unpackHouse(textOf(bytes), rules))));

  test('a round file', () =>
    fuzz(writeRound(game, { seed: 'fuzz', house, scenario, actions: deal(house).actions }, []), (bytes) =>
      replay(game, readRound(parseJsonFile(bytes), roundUi.procedure)),
    ));

  test('an exam link', () => fuzz(packExam(exam), (bytes) => readExam(unpackExam(textOf(bytes)).exam, definition)));

  test('a result, even with its fingerprint made again', () =>
    fuzz(
      resultOf(attemptAt(exam, 'fuzz', definition), definition),
      (bytes) => {
        const json = Object(parseJsonFile(bytes)) as object;
        verifyResult({ ...json, fingerprint: fingerprintOf(json) }, definition);
      },
      120,
    ));
});

describe('a backup', () => {
  const backup = {
    format: 'dragon-head/backup',
    version: 1,
    madeAt: 1,
    stores: { learners: [{ version: 1, id: 'a', createdAt: 1, names: ['王芳'] }], houses: [{ id: 'b' }] },
  };
  const database = new Database('fuzz');
  const restore = async (bytes: Uint8Array) =>
    restoreBackup(database, await readBackup(new Blob([new Uint8Array(bytes)])), {}, {});
  test('plain', () => fuzz(backup, restore));
  test('gzipped', () => fuzz(gzipSync(bytesOf(backup)), restore, 100));
  test('of a supervisor, old and new', async () => {
    const result = { ...sat(FAIL, 'Ann Lee', '101'), exam: { ...FAIL.exam, house: { name: 'H' } } };
    const stores = released(result, { waivers: [{ item: 0, mark: 0, reason: 'Why', at: 1 }] });
    const tablet = await new Tablet().put(stores);
    await tablet.sign((await tablet.store.lists()).summaries[0].id);
    const { choices, ...upgraded } = await tablet.dump();
    const restoreAndOpen = async (bytes: Uint8Array) => {
      const backup = await readBackup(new Blob([new Uint8Array(bytes)]));
      await tablet.restore(backup, first);
      await tablet.roster();
    };
    for (const each of [stores, upgraded]) await fuzz({ ...backup, choices, stores: each }, restoreAndOpen, 80);
  });
});
