import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { perfectAction } from '../../../../../src/engine/round';
import { centre } from '../../../../../src/felt/geometry';
import { COMMISSION_WAYS } from '../../../../../src/games/pai-gow/procedure/chip-settings';
import { DEFAULT_HOUSE } from '../../../../../src/games/pai-gow/procedure/house';
import { paiGow, type PaiGowMove } from '../../../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../../../src/games/pai-gow/procedure/state';
import { instructionOf } from '../../../../../src/games/pai-gow/table/instruction';
import { paiGowTable } from '../../../../../src/games/pai-gow/table/scene/definition';
import { say } from '../../../../../src/i18n';
import { houses, scenarios } from '../../procedure/arbitraries';
import { PaiGowHarness, SIZES } from '../harness';

const ROUNDS = 6;
const WITH_CHIPS = ['pay', 'commission', 'house-bet', 'restack', 'take', 'pool', 'clear-pool', 'rack-sensor', 'envy'];
/** These show a record or a rule, and not what some chips are worth. */
const MAY_SHOW_MONEY = /^(sign|history|pays|lock-in|chip-|last-|pool-tray)/;

function moments(seed: number): { state: PaiGowState; move: PaiGowMove }[] {
  return fc.sample(fc.tuple(houses, scenarios), { seed, numRuns: ROUNDS }).flatMap(([house, scenario], index) => {
    const found: { state: PaiGowState; move: PaiGowMove }[] = [];
    const real = { ...scenario, extent: 'full', sideBets: true, chips: 'real', players: 6 } as const;
    const commissionWays = [COMMISSION_WAYS[index % COMMISSION_WAYS.length]];
    let state = paiGow.start({ ...house, way: DEFAULT_HOUSE.way, commissionWays }, real, `${seed}-${index}`);
    for (let next = perfectAction(paiGow, state); next; next = perfectAction(paiGow, state)) {
      if (WITH_CHIPS.includes(next.type)) found.push({ state, move: paiGow.due(state)[0] });
      state = paiGow.step(state, next);
    }
    return found;
  });
}

const TABLES = [...SIZES, [390, 640] as const].map(([width, height]) => ({ width, height, all: moments(width) }));

test('the rounds reach every move that is made with chips', () => {
  expect(new Set(TABLES.flatMap(({ all }) => all.map(({ move }) => move.type)))).toEqual(new Set(WITH_CHIPS));
});

describe.each(TABLES)('with real chips at $width by $height', ({ width, height, all }) => {
  test('the gestures that are demonstrated make the move that is due, with no mark', () => {
    for (const { state, move } of all) {
      const harness = new PaiGowHarness(state, [width, height]);
      for (const stroke of paiGowTable.demonstrate(harness.view, harness.layer, move)?.strokes ?? [])
        harness.stroke(stroke, 30);
      expect.soft([harness.moves, harness.view.state.slips], state.seed).toMatchObject([[move], []]);
    }
  }, 120_000);

  test('every thing can be touched', () => {
    for (const { state } of all) {
      const { layer, finger } = new PaiGowHarness(state, [width, height]);
      const hidden = layer.things.filter(({ id, box }) => finger.thingAt(centre(box))?.id !== id);
      expect
        .soft(
          hidden.map(({ id }) => id),
          state.seed,
        )
        .toEqual([]);
      expect(new Set(layer.sprites.map(({ id }) => id)).size).toBe(layer.sprites.length);
    }
  }, 120_000);
});

test('no label, menu or picture gives the sum of any chips, and nor does the coach', () => {
  for (const { state, move } of TABLES[0].all) {
    const harness = new PaiGowHarness(state);
    harness.activate('chip-100');
    const { things, sprites } = harness.layer;
    const shown = [
      ...things
        .filter(({ id }) => !MAY_SHOW_MONEY.test(id))
        .map(({ label, tap }) => label + JSON.stringify(typeof tap === 'function' ? [] : [...tap])),
      ...sprites.filter(({ id }) => !MAY_SHOW_MONEY.test(id)).map(({ id, art }) => `${id} ${art.key}`),
    ];
    expect(shown.filter((text) => text.replace(/put in \S+/, '').includes('$'))).toEqual([]);
    if (move.type !== 'pay' && move.type !== 'commission') continue;
    for (const draft of [null, harness.view.draft]) {
      const line = say(instructionOf(state, draft));
      expect(line.replace(/multiple of \S+|nearest \S+|\S+ put in/g, '')).not.toContain('$');
    }
  }
}, 120_000);
