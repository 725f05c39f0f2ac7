import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { RoundFile } from '../../src/formats/round-file';
import { ENCODINGS } from '../formats/encodings';
import { expectRefused, outputOf, useCommand } from './command';

const { run, folder } = useCommand();

const demo = (...args: string[]) => outputOf(run(['demo', '--seed', 'monday', ...args]));
const round = (...args: string[]) => JSON.parse(demo(...args)) as RoundFile;
const score = (file: unknown, ...args: string[]) => run(['score', '-', ...args], JSON.stringify(file));
const scoreJson = (file: unknown): unknown => JSON.parse(outputOf(score(file, '--json')));

function withoutFirstShuffle(file: RoundFile): RoundFile {
  const first = file.actions.findIndex(({ type }) => type === 'shuffle');
  return { ...file, actions: file.actions.toSpliced(first, 1) };
}

test.each(['hand', 'machine'])('a %s demo is a round file that scores 100', (shuffle) => {
  const file = round('--shuffle', shuffle, '--way', 'school');
  expect(file).toMatchObject({
    format: 'dragon-head/round',
    version: 1,
    game: 'pai-gow',
    seed: 'monday',
    house: { way: { name: 'school' } },
    scenario: { shuffle },
  });
  expect(scoreJson(file)).toEqual({ complete: true, score: 100, marks: [] });
});

test('the seed alone decides a demo', () => {
  expect(demo()).toBe(demo());
  expect(round().actions).not.toEqual(round('--seed', 'tuesday').actions);
});

test('a round saved by a Windows shell reads like a clean one', () => {
  writeFileSync(join(folder, 'round.json'), ENCODINGS['UTF-16LE with a BOM'](demo().replaceAll('\n', '\r\n')));
  expect(outputOf(run(['score', 'round.json']))).toBe('Score 100 of 100. The round is complete.\n\nNo marks.\n');
});

test('a missed riffle is marked and explained', () => {
  const file = withoutFirstShuffle(round());
  expect(scoreJson(file)).toMatchObject({ score: 90, marks: [{ id: 'shuffle-order', severity: 'major' }] });
  expect(outputOf(score(file))).toMatch(
    /^Score 90 [^]*shuffle-order, major[^]*Done: .*riffle.*\n +Due: .+\n +Why: .+/i,
  );
});

test('a round cut short is not complete', () => {
  const file = round();
  expect(scoreJson({ ...file, actions: file.actions.slice(0, 10) })).toMatchObject({ complete: false });
});

test('a file with other marks than today’s opens, and the difference is given', () => {
  const old = { id: 'retired', severity: 'minor', step: 'deal', action: 3, facts: {} };
  const file = { ...withoutFirstShuffle(round()), judge: 0, marks: [old] };
  expect(scoreJson(file)).toMatchObject({
    score: 90,
    differs: { judge: 0, score: 98, dropped: [old], added: [{ id: 'shuffle-order' }] },
  });
  expect(outputOf(score(file))).toMatch(/only in the file: retired .*\n +only today: shuffle-order/);
});

test('a broken round is refused with its field', () => {
  const file = round();
  expectRefused(score({ ...file, actions: [{ type: 'deal', slot: 9, at: 0 }] }), '"actions.0.slot" is out of range');
  expectRefused(score({ ...file, actions: [{ type: 'juggle', at: 0 }] }), '"actions.0.type" should be');
  expectRefused(score({ ...file, version: 3 }), 'Update Dragon Head');
  expectRefused(run(['score', '-'], demo().slice(0, 500)), 'not JSON');
  expectRefused(run(['score', '-'], ' '.repeat(5_000_000)), 'limit of 4 MB');
});

test.each([
  [['demo'], '--seed'],
  [['demo', '--seed', ''], 'seed is empty'],
  [['demo', '--seed', 'a', '--shuffle', 'foot'], 'hand, machine'],
  [['score'], 'file'],
  [['score', 'absent.json'], 'no file absent.json'],
  [['score', 'cli'], 'is a folder'],
  [['score', '-'], 'empty'],
  [['score', 'package.json'], 'not the right kind of file'],
])('%j is refused in one line', (args, cause) => {
  expectRefused(run(args), cause);
});
