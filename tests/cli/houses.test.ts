import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatHouseFile } from '../../src/formats/house-file';
import type { House } from '../../src/games/pai-gow/procedure/house';
import { houseRules } from '../../src/games/pai-gow/procedure/house-rules';
import { FOULING, FULL_HOUSE } from '../games/pai-gow/rules/houses';
import { expectRefused, outputOf, useCommand } from './command';

const { run, folder } = useCommand();
const HAND = '9c 9d 4h 4s Kd 7c 2h';

function saved(name: string, house: House): string {
  writeFileSync(join(folder, name), formatHouseFile(house, houseRules));
  return name;
}

test('a built-in house brings its own way', () => {
  expect(JSON.parse(outputOf(run(['set', HAND, '--house', 'atlantic-city', '--json'])))).toMatchObject({
    low: ['Kd', '7c'],
  });
});

test('a house file sets hands by its exceptions, and deals a perfect round', () => {
  const path = saved('ours.json', FULL_HOUSE);
  expect(JSON.parse(outputOf(run(['set', HAND, '--house', path, '--json'])))).toMatchObject({
    low: ['Kd', '7c'],
    rule: 'exception',
    exception: 'Line 7 of the pit manager’s sheet',
  });
  const round = outputOf(run(['demo', '--seed', 'ours', '--house', path]));
  expect(JSON.parse(round)).toMatchObject({ house: FULL_HOUSE });
  expect(JSON.parse(outputOf(run(['score', '-', '--json'], round)))).toEqual({ complete: true, score: 100, marks: [] });
});

test('a fouling way is audited, but not used', () => {
  const path = saved('foul.json', FOULING);
  expectRefused(run(['set', HAND, '--house', path]), '“Pair down”');
  expectRefused(run(['demo', '--seed', '1', '--house', path]), 'fouls');
  expect(JSON.parse(outputOf(run(['audit', '--house', path, '--json'])))).toMatchObject({
    fouls: 64_221_960,
    examples: [{ kind: 'foul', exception: 'Pair down' }],
  });
});

test('a missing or broken house file is refused', () => {
  expectRefused(run(['audit', '--house', 'gone.json']), 'There is no file gone.json');
  expectRefused(
    run(['audit', '--house', saved('bad.json', { ...FULL_HOUSE, shakes: { min: 5, max: 3 } })]),
    'house.shakes.max',
  );
});
