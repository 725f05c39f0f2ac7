import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test, vi } from 'vitest';
import { SAMPLES } from './files';
import { READINGS, TODAY } from './readings';

const { spy } = vi.hoisted(() => ({ spy: { drawn: new Set<string>(), changed: '' } }));

// A stream goes by the words of its name, without the numbers that tell one deal or seat from the next.
vi.mock(import('../../src/engine/random'), async (load) => {
  const real = await load();
  const stream: typeof real.stream = (seed, ...name) => {
    const called = name.length === 0 ? seed : name[0] === 'incident' ? `incident ${name[1]}` : String(name[0]);
    spy.drawn.add(called);
    return real.stream(seed, ...name, ...(called === spy.changed ? ['changed'] : []));
  };
  return { ...real, stream };
});

// A cached survey or stack of chips would hide a change in its stream.
vi.mock(import('../../src/engine/memoize'), async (load) => {
  const real = await load();
  const memoize: typeof real.memoize = (work) => {
    const [usual, changed] = [real.memoize(work), real.memoize(work)];
    return (...args) => (spy.changed === 'survey' ? changed : usual)(...args);
  };
  const memoizeByValue: typeof real.memoizeByValue = (most, work) => {
    const usual = real.memoizeByValue(most, work);
    return (...args) => (spy.changed ? work : usual)(...args);
  };
  return { ...real, memoize, memoizeByValue };
});

/** No stored record, link or exam depends on what these draw. */
const NOT_STORED = {
  'art and sound': ['felt', 'rest', 'sound'],
  'how players look and react, which changes no mark': ['looks', 'reactions', 'patience'],
  'hands that picture a rule': ['example', 'audit', 'compare', 'edges'],
  'asking only whether a house has a use for something': ['usable', 'differences', 'lesson'],
  'questions whose seed no record keeps': ['task', 'worksheet'],
  'a choice that is then written out in the link': ['lean'],
};
const UNPINNED = Object.values(NOT_STORED).flat();

// With a few seeds each, the links show which streams they draw from.
const DRAWN = SAMPLES.map((sample) => {
  spy.drawn = new Set();
  READINGS[sample.kind]({ ...sample, seeds: Math.min(sample.seeds, 2) }, TODAY[sample.game].definition);
  return { sample, streams: [...spy.drawn] };
});
spy.drawn = new Set();

const STREAMS = Object.entries(TODAY).flatMap(([game, { definition }]) => {
  const drawn = DRAWN.filter(({ sample }) => sample.game === game).flatMap(({ streams }) => streams);
  const names = new Set([...drawn, ...definition.examiner.incidents.map((incident) => `incident ${incident}`)]);
  // With one kind of round, every order of the rounds is the same.
  if (definition.examiner.kinds.filter(({ quick }) => !quick).length === 1) names.delete('rounds');
  return [...names].filter((name) => !UNPINNED.includes(name)).map((name) => [game, name]);
});

test.each(STREAMS)('a sample of %s fails if the stream “%s” draws otherwise', (game, name) => {
  const differs = ({ sample }) => {
    try {
      return !isDeepStrictEqual(READINGS[sample.kind](sample, TODAY[game].definition).dealt, sample.dealt);
    } catch {
      return true;
    }
  };
  const using = DRAWN.filter(({ sample, streams }) => sample.game === game && streams.includes(name));
  spy.changed = name;
  const failing = using.find(differs);
  spy.changed = '';
  expect(failing).toBeDefined();
  expect(differs(failing!)).toBe(false);
});

test('every stream that the source names is drawn by a sample, or is listed as not stored', () => {
  const src = resolve(import.meta.dirname, '../../src');
  const named = readdirSync(src, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) => [...readFileSync(join(src, path), 'utf8').matchAll(/\bstream\((?:[\w.]+, )?'([\w-]+)'/g)])
    .map(([, name]) => name);
  const known = [...STREAMS.map(([, name]) => name.split(' ')[0]), ...UNPINNED];
  expect(named).toEqual(expect.arrayContaining(UNPINNED));
  expect(named.filter((name) => !known.includes(name))).toEqual([]);
});
