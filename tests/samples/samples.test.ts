import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ENDINGS, verifyResult } from '../../src/certify/attempt/result';
import { MAX_BOOKMARK_LENGTH } from '../../src/certify/attempt/scorm-bookmark';
import { replay } from '../../src/engine/round';
import { houseInFile, readHouse } from '../../src/formats/house-file';
import { isPacked } from '../../src/formats/packed-parts';
import { readRound } from '../../src/formats/round-file';
import { MODE_CHOICE } from '../../src/game-api/settings';
import { say } from '../../src/i18n';
import { UNFILLED } from '../engine/any-game';
import { compare, CORRECTIONS } from './corrections';
import { sampleJson, samplePath, SAMPLES, samplesOf } from './files';
import { digest, openLink, TODAY } from './readings';

/** A failing sample is never mended by recording it again. A corrected rule goes in `corrections.ts`. */
const RELEASED = { 1: '86ec1efb9d' };

const isCorrected = ({ name }) => CORRECTIONS.some(({ sample }) => sample === name);

test.each(Object.entries(RELEASED))('the folder %s is as it was recorded', (folder, recorded) => {
  const files = readdirSync(samplePath(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [relative(samplePath(), path).replaceAll('\\', '/'), readFileSync(path, 'base64')]);
  expect(digest(Object.fromEntries(files))).toBe(recorded);
});

test.each(SAMPLES.map((sample) => [sample.name, sample]))('%s is dealt and judged as it was', (_, sample) => {
  const { today, expected } = compare(sample, TODAY[sample.game].definition);
  expect(today).toEqual(expected);
});

test('every correction is of a sample that is judged', () => {
  const judged = SAMPLES.filter((sample) => sample.judged).map(({ name }) => name);
  expect(judged).toEqual(expect.arrayContaining(CORRECTIONS.map(({ sample }) => sample)));
});

describe.each(Object.entries(TODAY))('%s', (id, { gameUi, roundUi, definition, rules }) => {
  const [rounds, results] = (['rounds', 'results'] as const).map((kind) =>
    samplesOf(kind).filter(({ game }) => game === id),
  );
  const links = rounds.map(({ link }) => openLink(link));

  test('every mark has a sample that earns it, at its usual severity', () => {
    const earned = rounds.flatMap((round) => compare(round, definition).expected.judged.marks);
    const unsampled = Object.entries(definition.examiner.marks).filter(
      ([mark, { severity }]) => !earned.some((line) => line.includes(` ${mark} ${severity} `)),
    );
    expect(unsampled).toEqual([]);
  });

  test('every built-in house and every mode has a sample', () => {
    expect(links.map(({ houseName }) => houseName)).toEqual(expect.arrayContaining([...gameUi.houses]));
    expect(links.map(({ mode }) => mode)).toEqual(expect.arrayContaining([...MODE_CHOICE.values]));
  });

  test('each round’s link opens that round', () => {
    rounds.forEach(({ name, file }, i) => {
      const { seed, house, scenario } = readRound(file, roundUi.procedure);
      expect(links[i], name).toEqual(expect.objectContaining({ seed, house, scenario }));
    });
  });

  test('a house’s file and its packed link hold the same house', () => {
    const packed = links.find(({ houseName }) => isPacked(houseName));
    expect(readHouse(houseInFile(sampleJson('1', `${id}.custom.house.json`), id), rules)).toEqual(packed?.house);
  });

  test('a replay gives each mark the facts that were stored with it', () => {
    for (const { name, file } of rounds.filter((round) => !isCorrected(round)))
      expect(replay(roundUi.procedure.game, readRound(file, roundUi.procedure)).marks, name).toMatchObject(file.marks);
  });

  test('today’s words explain every stored mark from its stored facts', () => {
    const marks = [...rounds.map(({ file }) => file), ...results.flatMap(({ file }) => file.outcomes)].flatMap(
      (each) => each.marks,
    );
    const lines = marks.flatMap((mark) =>
      ['title', 'did', 'due', 'why'].map((part) =>
        say({ key: `${roundUi.procedure.words}.mark.${mark.id}.${part}`, facts: mark.facts }),
      ),
    );
    expect(lines.filter((line) => UNFILLED.test(line))).toEqual([]);
  });

  test('each result verifies, and stands as it was given', () => {
    for (const sample of results) {
      const { result, today } = verifyResult(sample.file, definition);
      expect(result, sample.name).toEqual(sample.file);
      expect(today !== null, sample.name).toBe(isCorrected(sample));
    }
  });
});

test('results of every ending have a sample', () => {
  expect(new Set(samplesOf('results').map(({ file }) => file.ending))).toEqual(new Set(ENDINGS));
});

test('bookmarks of all three sizes have a sample', () => {
  const sizeOf = ({ bookmark, dealt: { kept } }) =>
    kept[0] > 0
      ? 'every action'
      : bookmark.length > MAX_BOOKMARK_LENGTH * 0.8
        ? 'part of one item'
        : 'the present item';
  expect(new Set(samplesOf('bookmarks').map(sizeOf))).toEqual(
    new Set(['every action', 'the present item', 'part of one item']),
  );
});
