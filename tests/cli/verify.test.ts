import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fingerprintOf } from '../../src/formats/fingerprint';
import { DEFAULT_HOUSE as BO_BING_HOUSE } from '../../src/games/bo-bing/procedure/house';
import { DEFAULT_HOUSE as PAI_GOW_HOUSE } from '../../src/games/pai-gow/procedure/house';
import { DEFAULT_HOUSE as SIC_BO_HOUSE } from '../../src/games/sic-bo/procedure/house';
import { attemptAt, BO_BING, examOf, PAI_GOW, resultOf, SIC_BO } from '../certify/attempts';
import { expectRefused, outputOf, useCommand } from './command';

const { run, folder } = useCommand();
const attempt = attemptAt(examOf(PAI_GOW.examiner.builtIn('recertification', PAI_GOW_HOUSE)));
const result = resultOf(attempt);

test.each([
  ['pai-gow', PAI_GOW, PAI_GOW_HOUSE],
  ['sic-bo', SIC_BO, SIC_BO_HOUSE],
  ['bo-bing', BO_BING, BO_BING_HOUSE],
])('a result of %s holds', (game, definition, house) => {
  const sat = resultOf(attemptAt(examOf({}, definition, house), 'sitting', definition), definition);
  expect(JSON.parse(outputOf(run(['verify', '-', '--json'], JSON.stringify(sat))))).toMatchObject({
    ...{ sound: true, game, score: 100, passed: true },
    fingerprint: sat.fingerprint,
  });
});

test('it says who, what and how far it can be trusted, with no terminal escapes', () => {
  const named = resultOf({ ...attempt, candidate: { name: 'Ann\x1b[2J', badge: '007' } });
  const text = outputOf(run(['verify', '-'], JSON.stringify(named)));
  for (const words of ['holds', 'Ann [2J, badge 007', '100, passed', 'cannot show who']) expect(text).toContain(words);
});

test('a result that does not hold exits with 1', () => {
  const changed = { ...result, seed: 'another' };
  const plain = run(['verify', '-'], JSON.stringify(changed));
  expect(plain).toMatchObject({ status: 1, stdout: '' });
  expect(plain.stderr).toContain('fingerprint');
  const resealed = run(['verify', '-', '--json'], JSON.stringify({ ...changed, fingerprint: fingerprintOf(changed) }));
  expect(resealed.status).toBe(1);
  expect(JSON.parse(resealed.stdout)).toMatchObject({ sound: false, cause: 'marksUnearned' });
});

test('what is no result exits with 2', () => {
  expectRefused(run(['verify', 'missing.json']), 'no file');
  expectRefused(run(['verify', '-'], '{}'), 'dragon-head/result');
  expectRefused(run(['verify', '-'], JSON.stringify({ ...result, exam: { ...result.exam, game: 'faro' } })), 'faro');
});

test('of several files, each is told of by name, and a bad one stops none of the others', () => {
  const files = {
    'changed.json': { ...result, score: 1 },
    'round.json': { format: 'dragon-head/round' },
    'good.json': result,
  };
  for (const [name, json] of Object.entries(files)) writeFileSync(join(folder, name), JSON.stringify(json));
  const { status, stdout, stderr } = run(['verify', '--json', ...Object.keys(files)]);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as unknown),
  ).toMatchObject([
    { file: 'changed.json', sound: false },
    { file: 'good.json', sound: true },
  ]);
  expect(stderr).toContain('round.json: This is a round, not an exam result.');
  expect([status, run(['verify', 'changed.json', 'good.json']).status]).toEqual([2, 1]);
});

test('it has help, asked for either way', () => {
  expect(outputOf(run(['help', 'verify']))).toContain('exits with 1');
  expect(outputOf(run(['verify', '--help']))).toContain('exits with 1');
});
