import { expect, it } from 'vitest';
import { preloadArt } from '../../../../../src/games/pai-gow/table/scene/preload-art';
import { before, PaiGowHarness } from '../harness';

it.each(['lift-lid', 'set', 'open'] as const)('what %s shows is preloaded, and no move is made', (type) => {
  const harness = new PaiGowHarness(before(type));
  const known = new Set(harness.layer.sprites.map(({ art }) => art.key));
  const preloaded = preloadArt(harness.view).map(({ key }) => key);
  expect(harness.moves).toEqual([]);

  harness.send(harness.due!);
  const fresh = harness.layer.sprites.map(({ art }) => art.key).filter((key) => !known.has(key));
  expect(fresh).not.toEqual([]);
  expect(preloaded).toEqual(expect.arrayContaining(fresh));
});
