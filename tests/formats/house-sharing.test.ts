import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/engine/input-error';
import { formatHouseFile, houseInFile, readHouse } from '../../src/formats/house-file';
import { parseJson } from '../../src/formats/json';
import { packHouse, unpackHouse } from '../../src/formats/packed-house';
import { DEFAULT_HOUSE, HOUSES, type House } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { paiGowUi } from '../../src/games/pai-gow/ui';
import { setUp } from '../../src/games/pai-gow/ui/round/set-up';
import { explainInputError } from '../../src/i18n/input-errors';
import { describeSettings } from '../../src/play/describe-round';
import { Database } from '../../src/storage/database/database';
import { HouseStore, type HouseRecord } from '../../src/storage/house-store';
import { houses } from '../games/pai-gow/procedure/arbitraries';
import { exception, FOULING, FULL_HOUSE, houseWith } from '../games/pai-gow/rules/houses';

const pack = (house: House): string => packHouse(house, houseRules);
const unpack = (packed: string): House => unpackHouse(packed, houseRules);
const read = (text: string): House => readHouse(houseInFile(parseJson(Buffer.from(text)), 'pai-gow'), houseRules);
const file = (house: object, top: object = {}): string =>
  JSON.stringify({
    format: 'dragon-head/house',
    version: 1,
    game: 'pai-gow',
    house: { ...DEFAULT_HOUSE, ...house },
    ...top,
  });

function refusal(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof InputError) return explainInputError(error);
    throw error;
  }
  return 'accepted';
}

test('any house comes back the same from its file and from its link', () => {
  const same = (house: House): void => {
    expect(read(formatHouseFile(house, houseRules))).toEqual(house);
    expect(unpack(pack(house))).toEqual(house);
  };
  fc.assert(fc.property(houses, same), { seed: 1, numRuns: 8, examples: [[FULL_HOUSE]] });
}, 120_000);

describe('a house file', () => {
  test.each([
    [file({ limits: { min: 1000, max: 500 } }), '"house.limits.max" is not valid: it is less than "min"'],
    [file({ shakes: { min: 4, max: 3 } }), '"house.shakes.max" is not valid: it is less than "min"'],
    [
      file({ commission: { percent: 5, step: 1000, rounding: 'up' } }),
      '"house.commission.step" is not valid: it is more',
    ],
    [file({ head: 'middle' }), '"house.head" should be'],
    [file({ head: undefined }), '"house.head" is missing'],
    [file({ dragonhand: true }), '"house.dragonhand" is not a field'],
    [file({ name: '{{rule}}' }), 'no double braces'],
    [file({ name: 'two\nlines' }), '"house.name" is not valid: it has to be one line'],
    [file({ way: { ...DEFAULT_HOUSE.way, quads: 'TTTTTAAAASSSX' } }), '"house.way.quads" is not valid: each cell'],
    [file(houseWith(exception({ shape: 'pair', low: 'trips' }))), '"house.way.exceptions.0.low" is not valid'],
    [
      file(houseWith(exception({ shape: 'pair', low: 'top-singles', ranks: { pair: { from: 9, to: 3 } } }))),
      'exceptions.0.ranks.pair.to',
    ],
    [file(FOULING), '“Pair down” (house.way.exceptions.0) fouls'],
    [file({}, { version: 3 }), 'The file is version 3'],
    [file({}, { game: 'sic-bo' }), 'a house for "sic-bo"'],
    [file({}, { format: 'dragon-head/round' }), 'This is a round, not a house.'],
    [file({}, { house: undefined }), '"house" is missing'],
    [file({}).slice(0, 200), 'cut short'],
  ])('is refused with the field and the cause (%#)', (text, cause) =>
    expect(refusal(() => read(text))).toContain(cause),
  );
});

describe('a packed house', () => {
  test('is short enough for a QR code', () => {
    expect(pack(HOUSES['atlantic-city']).length).toBeLessThan(300);
    expect(pack(FULL_HOUSE).length).toBeLessThan(1200);
  });

  test('keeps its meaning: it holds only what differs from the default, so the default must not drift', () => {
    expect(unpack('1.pai-gow.UmVubw.q1bKSE1MUbJSyklNK1GqBQA.1crigle')).toMatchSnapshot();
  });

  test('is never read as another house when it is cut short or a letter is changed', () => {
    const house = HOUSES['atlantic-city'];
    const packed = pack(house);
    for (let at = 0; at < packed.length; at++) {
      expect(refusal(() => unpack(packed.slice(0, at)))).not.toBe('accepted');
      const changed = packed.slice(0, at) + (packed[at] === 'A' ? 'B' : 'A') + packed.slice(at + 1);
      // The last letter of a part has bits that stand for nothing.
      if (refusal(() => unpack(changed)) === 'accepted') expect(unpack(changed)).toEqual(house);
    }
  });

  test.each([
    [`1.pai-gow.QQ.${deflateRawSync(Buffer.alloc(4e6, ' ')).toString('base64url')}.0`, 'far more than any house'],
    [`1.pai-gow.QQ.${'A'.repeat(13_000)}.0`, 'far more than any house'],
    ['3.anything', 'The link is version 3'],
    [pack(FOULING), 'fouls'],
    [pack({ ...DEFAULT_HOUSE, limits: { min: 1000, max: 500 } }), 'house.limits.max'],
  ])('is refused with its cause (%#)', (packed, cause) => expect(refusal(() => unpack(packed))).toContain(cause));

  test('is dealt and named by a round’s link', () => {
    const settings = { shuffle: 'hand', extent: 'full', side: 'both', house: pack(FULL_HOUSE) };
    expect(setUp(settings).house).toEqual(FULL_HOUSE);
    expect(describeSettings(paiGowUi, settings)).toContain(FULL_HOUSE.name);
    expect(refusal(() => setUp({ ...settings, house: pack(FOULING) }))).toContain('fouls');
  });
});

test('the store lists one game’s houses by name, and leaves out what it cannot read', async () => {
  const store = new HouseStore(new Database('houses'));
  const record = (id: string, name: string, game = 'pai-gow'): HouseRecord => ({
    version: 1,
    id,
    game,
    updatedAt: 1,
    house: { name },
    packed: '',
  });
  const newer = { ...record('e', 'Newer'), version: 2 } as unknown as HouseRecord;
  for (const each of [
    record('a', 'Reno'),
    record('b', 'Macau'),
    record('c', 'Gone'),
    record('d', 'Dice', 'sic-bo'),
    newer,
  ])
    await store.save(each.game, () => each);
  await store.delete('c');
  expect(await store.list('pai-gow')).toEqual({ records: [record('b', 'Macau'), record('a', 'Reno')], damaged: 1 });
});
