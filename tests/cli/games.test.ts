import { expect, test } from 'vitest';
import { formatHouseFile } from '../../src/formats/house-file';
import type { RoundFile } from '../../src/formats/round-file';
import { HOUSES } from '../../src/games/sic-bo/procedure/house';
import { houseRules } from '../../src/games/sic-bo/procedure/house-rules';
import { expectRefused, outputOf, useCommand } from './command';

const { run } = useCommand();

const demo = (game: string, args: string[] = [], input = '') =>
  JSON.parse(outputOf(run(['demo', '--seed', 'monday', '--game', game, ...args], input))) as RoundFile;
const score = (file: unknown, ...args: string[]) => run(['score', '-', ...args], JSON.stringify(file));

test.each([
  ['sic-bo', 'macau', []],
  ['sic-bo', 'online', ['--house', 'online']],
  ['bo-bing', 'traditional', []],
  ['bo-bing', 'tournament', ['--house', 'tournament']],
])('a %s demo in the %s house scores 100, by the game in its file', (game, name, args) => {
  const file = demo(game, args);
  expect(file).toMatchObject({ game, house: { name } });
  expect(JSON.parse(outputOf(score(file, '--json')))).toEqual({ complete: true, score: 100, marks: [] });
});

test('a Sic Bo house file is dealt by', () => {
  const house = { ...HOUSES.online, name: 'Ours', voidRule: '2004' } as const;
  expect(demo('sic-bo', ['--house', '-'], formatHouseFile(house, houseRules)).house).toEqual(house);
});

test('a Sic Bo slip is explained in that game’s words', () => {
  const file = demo('sic-bo');
  const actions = file.actions.filter(({ type }) => type !== 'clasp');
  expect(outputOf(score({ ...file, actions }, '--game', 'sic-bo'))).toMatch(
    /Clasp left open[^]*Due: +Fasten both clasps/,
  );
});

test('a Bo Bing slip is explained in that game’s words', () => {
  const file = demo('bo-bing');
  const text = outputOf(score({ ...file, actions: file.actions.filter((_, index) => index % 5 !== 4).slice(0, 60) }));
  expect(text).toMatch(/Done: [A-Z].+\n +Due: .+\n +Why: .+/);
  expect(text).not.toContain('.mark.');
});

test('a round of another game than the one asked for, or of none that is known, is refused', () => {
  const file = demo('sic-bo');
  expectRefused(score(file, '--game', 'bo-bing'), 'a round of "sic-bo", not of "bo-bing"');
  expectRefused(score({ ...file, game: 'craps' }), 'no game "craps"');
});

test.each([
  [['demo', '--seed', 'a', '--game', 'sic-bo', '--shuffle', 'hand'], '--shuffle is for pai-gow only'],
  [['demo', '--seed', 'a', '--game', 'bo-bing', '--way', 'school'], '--way is for pai-gow only'],
  [['demo', '--seed', 'a', '--game', 'sic-bo', '--house', 'default'], 'macau, online'],
  [['audit', '--game', 'sic-bo'], 'for pai-gow only'],
])('%j is refused in one line', (args, cause) => {
  expectRefused(run(args), cause);
});
