import { expect, it } from 'vitest';
import { foresee } from '../../../../src/games/pai-gow/table/preload-art';
import { before, Bench } from './harness';

it.each(['lift-lid', 'set', 'open'] as const)('what %s shows is foreseen, and no move is made', (type) => {
  const bench = new Bench(before(type));
  const known = new Set(bench.part.sprites.map(({ art }) => art.key));
  const foreseen = foresee(bench.view).map(({ key }) => key);
  expect(bench.moves).toEqual([]);

  bench.send(bench.due!);
  const fresh = bench.part.sprites.map(({ art }) => art.key).filter((key) => !known.has(key));
  expect(fresh).not.toEqual([]);
  expect(foreseen).toEqual(expect.arrayContaining(fresh));
});
