import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { perfectAction } from '../../../../src/engine/round';
import { centre } from '../../../../src/felt/geometry';
import { dealsStacks } from '../../../../src/games/pai-gow/procedure/method';
import { paiGow, procedure, type PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import type { PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import { routeOf, tapTargetOf } from '../../../../src/games/pai-gow/table/instruction';
import { paiGowTable } from '../../../../src/games/pai-gow/table/scene/definition';
import { houses, scenarios } from '../procedure/arbitraries';
import { PaiGowHarness, SIZES } from './harness';
import { picksFor } from './menus';

// Looking words up is most of the cost of composing a table, and these tests compose tens of thousands.
vi.mock(import('../../../../src/i18n'), async (load) => ({ ...(await load()), t: (key: string) => key }));

const ROUNDS = 16;
const OFF_THE_TABLE = ['wait', 'call', 'call-number'];
/** These are due only after a slip, so no perfect round reaches them. */
const AFTER_A_SLIP = ['square'];
/** These are made only with real chips, which have their own tests. */
const REAL_CHIPS_ONLY = ['restack', 'in-action'];
/** These shuffles have no gesture: the ghost finger opens the deck's menu. */
const MENU_ONLY = ['box', 'wash'];

/** Every type of move. For input that has no type, the lazy schema gives the variant that lists them all. */
function typesIn(schema): string[] {
  return schema.getter(undefined).options.map(({ entries }) => entries.type.literal);
}

/** A move that has no gesture may be a line on the menu that the tap opens. */
function chooseIfTapped(harness: PaiGowHarness, state: PaiGowState, move: PaiGowMove): void {
  const tapped =
    routeOf(state, move).join() === tapTargetOf(move) || move.type === 'refuse-side' || move.type === 'tie';
  if (tapped && harness.moves.length === 0) harness.choose(move.type);
}

/** Every move that is due in some seeded, busy rounds. Of each deal, only the first stroke is kept. */
function moments(seed: number): { state: PaiGowState; move: PaiGowMove }[] {
  return fc.sample(fc.tuple(houses, scenarios), { seed, numRuns: ROUNDS }).flatMap(([house, scenario], index) => {
    const found: { state: PaiGowState; move: PaiGowMove }[] = [];
    const busy = {
      ...scenario,
      events: 'busy',
      extent: 'full',
      sideBets: true,
      bank: index % 2 ? 'co-bank' : scenario.bank,
    } as const;
    let state = paiGow.start(house, busy, `${seed}-${index}`);
    for (let next = perfectAction(paiGow, state); next; next = perfectAction(paiGow, state)) {
      for (const move of paiGow.due(state)) {
        if (!OFF_THE_TABLE.includes(move.type) && (move.type !== 'deal' || state.deck.strokes.length === 0))
          found.push({ state, move });
      }
      state = paiGow.step(state, next);
    }
    return found;
  });
}

const TABLES = [...SIZES, [390, 640] as const].map(([width, height]) => ({ width, height, all: moments(width) }));

// A new move is tried by the tests below only once a round reaches it, so `arbitraries.ts` has to switch it on.
test('the rounds reach every move that is made on the table', () => {
  const reached = TABLES.flatMap(({ all }) => all.map(({ move }) => move.type));
  const covered = new Set([...reached, ...OFF_THE_TABLE, ...AFTER_A_SLIP, ...REAL_CHIPS_ONLY]);
  expect(covered).toEqual(new Set(typesIn(procedure.actionSchema)));
});

describe.each(TABLES)('at $width by $height', ({ width, height, all }) => {
  test('the gesture that is demonstrated makes the move that is due, and no other', () => {
    for (const { state, move } of all) {
      if (MENU_ONLY.includes(move.type === 'shuffle' ? move.move : move.type)) continue;
      const harness = new PaiGowHarness(state, [width, height]);
      for (const stroke of paiGowTable.demonstrate(harness.view, harness.layer, move)?.strokes ?? [])
        harness.stroke(stroke, 30);
      chooseIfTapped(harness, state, move);
      // A sweep goes on to deal the rest of its pass, and a shake ends with the cup let go.
      const runsOn = move.type === 'deal' || move.type === 'shake';
      expect(runsOn ? harness.moves.slice(0, 1) : harness.moves, state.seed).toEqual([move]);
    }
  }, 120_000);

  test('so do its menus, and every thing can be touched', () => {
    for (const { state, move } of all) {
      const harness = new PaiGowHarness(state, [width, height]);
      const hidden = harness.layer.things.filter(({ id, box }) => harness.finger.thingAt(centre(box))?.id !== id);
      expect(
        hidden.map(({ id }) => id),
        state.seed,
      ).toEqual([]);
      expect(new Set(harness.layer.sprites.map(({ id }) => id)).size).toBe(harness.layer.sprites.length);
      for (const pick of picksFor(move, state.bank?.place, dealsStacks(state))) harness.pick(...pick);
      chooseIfTapped(harness, state, move);
      expect(harness.moves, state.seed).toEqual([move]);
    }
  }, 120_000);
});
