import { describe, expect, test } from 'vitest';
import { sampleNamed } from '../samples/files';
import { expectRefused, outputOf, useCommand } from './command';

const { run } = useCommand();
const demo = (...options: string[]) => outputOf(run(['demo', '--seed', 'monday', '--exam', ...options]));
const scored = (result: object) => JSON.parse(outputOf(run(['score', '-', '--json'], JSON.stringify(result))));

test.each([
  ['audition', '--game', 'sic-bo'],
  ['recertification', '--game', 'bo-bing', '--house', 'tournament'],
  ['recertification', '--house', 'atlantic-city'],
])('demo --exam %s %s %s is a perfect result, which verifies', (...options) => {
  const file = demo(...options);
  expect(scored(JSON.parse(file))).toMatchObject({ score: 100, passed: true, rule: 'competence', marks: [] });
  expect(outputOf(run(['verify', '-'], file))).toContain('The result holds');
});

describe('score, given a result', () => {
  test('judges its actions, whatever it states', () => {
    const result = JSON.parse(demo('audition'));
    expect(scored({ ...result, score: 3, passed: false, outcomes: null, fingerprint: 0 })).toMatchObject({
      score: 100,
      passed: true,
    });
    const hidden = { ...result, actions: result.actions.map((item) => item.filter(({ type }) => type !== 'spread')) };
    expect(scored(hidden).passed).toBe(false);
    const text = outputOf(run(['score', '-'], JSON.stringify(hidden)));
    expect(text).toMatch(/^Not passed.*Four-card check: 0 of 6, a habit.*Not tested: .*Fortune bets/s);
    expect(text).not.toContain('−');
  });

  test('grades one of the first release by the mean', () =>
    expect(scored(sampleNamed('1/results/pai-gow-passed').file)).toMatchObject({
      score: 86.9,
      passed: true,
      rule: 'mean',
    }));
});

test('bad input is refused', () => {
  for (const options of [['final'], ['audition', '--shuffle', 'hand']])
    expect(run(['demo', '--seed', 'a', '--exam', ...options]).status).toBe(2);
  expectRefused(run(['demo', '--seed', 'a'.repeat(101), '--exam', 'audition']), 'at most 100');
  const { file } = sampleNamed('1/results/pai-gow-passed');
  expectRefused(
    run(['score', '-'], JSON.stringify({ ...file, actions: [[{ type: 'juggle', at: 0 }]] })),
    'actions.0.0',
  );
  expectRefused(run(['score', '-', '--game', 'sic-bo'], JSON.stringify(file)), 'sic-bo');
});
