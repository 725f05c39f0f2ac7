import { expect, test } from 'vitest';
import { writeExam } from '../../src/certify/exam/exam';
import { stream } from '../../src/engine/random';
import { formatHouseFile } from '../../src/formats/house-file';
import { packHouse, unpackHouse } from '../../src/formats/packed-house';
import { readRound, writeRound } from '../../src/formats/round-file';
import { DEFAULT_HOUSE, HOUSES } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { paiGow, procedure } from '../../src/games/pai-gow/procedure/phases';
import { WAYS } from '../../src/games/pai-gow/rules/built-in-house-ways';
import { LONGEST_WORDS, MAX_RULES } from '../../src/games/pai-gow/rules/way-rules';
import { FULL_HOUSE } from '../games/pai-gow/rules/houses';
import { errorMessageOf } from './error-message';

const scenario = { shuffle: 'hand', extent: 'full', events: 'quiet' };

test.each([
  ['the default house', 1, DEFAULT_HOUSE],
  ['every setting of the first release', 1, FULL_HOUSE],
  ['a list of rules', 2, { ...DEFAULT_HOUSE, way: WAYS.boardwalk }],
  ['maryland', 2, HOUSES.maryland],
  ['the nine-high push', 2, { ...DEFAULT_HOUSE, variant: 'nine-high' }],
])('%s is version %i in every file and link', (_, version, house) => {
  const round = writeRound(paiGow, { seed: 'a', house, scenario, actions: [] });
  const link = packHouse(house, houseRules);
  const exam = writeExam({ house, blueprint: {}, purpose: 'certifying' }, houseRules.versionOf(house));
  const file = JSON.parse(formatHouseFile(house, houseRules));
  expect([file.version, round.version, parseInt(link), exam.version]).toEqual(Array(4).fill(version));
  expect(readRound(JSON.parse(JSON.stringify(round)), procedure)).toEqual(round);
  expect(unpackHouse(link, houseRules)).toEqual(house);
});

function withWords(count, length) {
  const random = stream('words');
  const words = () => Array.from({ length }, () => String.fromCharCode(0xac00 + random() * 500)).join('');
  const { rules } = WAYS.boardwalk;
  const more = Array.from({ length: count - rules.length }, () => rules[0]);
  return {
    ...DEFAULT_HOUSE,
    way: { ...WAYS.boardwalk, rules: [...rules, ...more].map((rule) => ({ ...rule, words: words() })) },
  };
}

test('a long sheet in the house’s own words fits a link, and one that does not is refused with the cause', () => {
  const long = withWords(60, 60);
  expect(unpackHouse(packHouse(long, houseRules), houseRules)).toEqual(long);
  expect(errorMessageOf(() => packHouse(withWords(MAX_RULES, LONGEST_WORDS), houseRules))).toContain(
    'too large for a link',
  );
});
