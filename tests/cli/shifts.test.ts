import { expect, test } from 'vitest';
import { expectRefused, outputOf, useCommand } from './command';

const { run } = useCommand();
const demo = (...options: string[]) => JSON.parse(outputOf(run(['demo', '--seed', 'monday', ...options])));
const scored = (file: object) => JSON.parse(outputOf(run(['score', '-', '--json'], JSON.stringify(file))));

test('demo --shift prints a perfect shift, of the length and in the house that is asked for', () => {
  const [short, long] = [demo('--shift'), demo('--shift', '--minutes', '20', '--house', 'maryland')];
  expect([short, long]).toMatchObject([10, 20].map((minutes) => ({ version: 2, scenario: { shift: { minutes } } })));
  expect(long.house.name).toBe('maryland');
  for (const file of [short, long])
    expect(scored(file)).toMatchObject({ complete: true, score: 100, passed: true, marks: [] });
});

test('score marks a move that is left out of a shift, and takes off no points', () => {
  const file = demo('--shift');
  const spoiled = {
    ...file,
    actions: file.actions.toSpliced(
      file.actions.findIndex(({ type }) => type === 'call-change'),
      1,
    ),
  };
  const { complete, score, marks } = scored(spoiled);
  expect([complete, marks.map(({ id }) => id)]).toEqual([true, ['silence']]);
  expect(score).toBeGreaterThan(95);
  expect(score).toBeLessThan(100);
  const text = outputOf(run(['score', '-'], JSON.stringify(spoiled)));
  expect(text).toMatch(
    /by competence.*Cash and changing chips.*an hour.*Balance +rack \$.*\(silence, major, at action/s,
  );
  expect(text).not.toMatch(/−|\{\{|paiGow\./);
});

test.each(['pai-gow', 'sic-bo'])('demo --chips real gives %s real chips, in a round and in an exam', (game) => {
  const round = demo('--game', game, '--chips', 'real');
  expect([round.scenario.chips, scored(round).score]).toEqual(['real', 100]);
  const result = demo('--game', game, '--exam', 'recertification', '--chips', 'real');
  expect(outputOf(run(['verify', '-'], JSON.stringify(result)))).toMatch(/The result holds.*Chips +real/s);
  expect(demo('--game', game, '--exam', 'audition').exam.blueprint).not.toHaveProperty('chips');
});

test.each([
  [['--shift', '--minutes', '15'], '10, 20, 40'],
  [['--minutes', '20'], 'Add --shift'],
  [['--shift', '--exam', 'audition'], 'cannot be used with'],
  [['--shift', '--game', 'sic-bo'], '--shift is for pai-gow only'],
  [['--shift', '--chips', 'labels'], 'always has real chips'],
  [['--chips', 'real', '--game', 'bo-bing'], 'has no chips'],
  [['--chips', 'clay'], 'real, labels'],
])('demo %j is refused', (options, cause) => expectRefused(run(['demo', '--seed', 'a', ...options]), cause));
