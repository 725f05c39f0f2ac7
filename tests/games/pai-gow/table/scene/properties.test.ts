import { expect, test, vi } from 'vitest';
import type { Layer } from '../../../../../src/felt/interactive';
import { paiGowTable } from '../../../../../src/games/pai-gow/table/scene/definition';
import { PaiGowHarness, SIZES, started } from '../harness';

const caching = vi.hoisted(() => ({ on: true }));

vi.mock(import('../../../../../src/engine/memoize'), async (original) => {
  const real = await original();
  const memoizeByValue = (most, work) => {
    const cached = real.memoizeByValue(most, work);
    return (...args) => (caching.on ? cached : work)(...args);
  };
  return { ...real, memoizeByValue };
});

/** All of a table but its functions. Equal keys paint equal art. */
const plain = ({ sprites, things }: Layer): string =>
  JSON.stringify({ sprites, things: things.map(({ id, label, box }) => ({ id, label, box })) });

test.each([undefined, 'real'] as const)('a table that reuses parts equals one made afresh (chips: %s)', (chips) => {
  for (const [index, size] of SIZES.entries()) {
    const table = new PaiGowHarness(started({ players: 2 + index, events: 'busy', chips }, `reuse-${index}`), size);
    if (index % 2 === 0) table.coached();
    for (let move = table.due; move; move = table.due) {
      const { deck } = table.send(move);
      if (move.type === 'deal' && deck.strokes.length % 12 !== 1) continue;
      const reused = plain(table.layer);
      caching.on = false;
      const afresh = plain(paiGowTable.compose(table.view));
      caching.on = true;
      expect(reused).toBe(afresh);
    }
    expect(table.view.state.complete).toBe(true);
  }
});

test('a card that is dealt leaves the players, the seats and the rack as the same sprites', () => {
  const table = new PaiGowHarness(started({ players: 6 })).coached().until('deal');
  const before = new Set(table.layer.sprites);
  table.send(table.due!);
  const kept = table.layer.sprites.filter((sprite) => before.has(sprite)).map(({ id }) => id);
  expect(kept).toEqual(expect.arrayContaining(['player-1', 'player-6', 'high-box-3', 'counts-4', 'rack']));
});
