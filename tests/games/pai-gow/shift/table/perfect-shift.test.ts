import { describe, expect, test } from 'vitest';
import { playPerfectly } from '../../../../../src/engine/round';
import { centre } from '../../../../../src/felt/geometry';
import { EPISODES } from '../../../../../src/games/pai-gow/procedure/shift-settings';
import { SEATS } from '../../../../../src/games/pai-gow/procedure/state';
import { isShiftMove, shiftGame } from '../../../../../src/games/pai-gow/shift/procedure';
import type { ShiftState } from '../../../../../src/games/pai-gow/shift/procedure/state';
import { shiftInstructionOf } from '../../../../../src/games/pai-gow/shift/table/instruction';
import { boxOf } from '../../../../../src/games/pai-gow/shift/table/scene/coach-light';
import { ShiftHarness, started, TABLETS } from './harness';

const SIZES = [...TABLETS, [1920, 930], [700, 335], [390, 590]] as const;

function repeated(items: readonly { id: string }[]): string[] {
  const seen = new Set<string>();
  return items.map(({ id }) => id).filter((id) => seen.has(id) || !seen.add(id));
}

function expectAllInReach(table: ShiftHarness, where: string): void {
  const { layer, finger, view } = table;
  const hidden = layer.things.filter(({ id, box }) => finger.thingAt(centre(box))?.id !== id);
  expect(
    hidden.map(({ id }) => id),
    where,
  ).toEqual([]);

  const unlit = shiftInstructionOf(view.state, view.draft).targets.filter((id) => !boxOf(view, layer, id));
  expect(unlit, where).toEqual([]);
}

/** Works to the end by the ghost finger. With `rounds`, the moves of a round are made by touch too. */
function work(start: ShiftState, size: (typeof SIZES)[number], rounds: boolean): ShiftHarness {
  const table = new ShiftHarness(start, size);
  for (let move = table.due; move; move = table.due) {
    const where = `${JSON.stringify(start.shift.scenario.shift)} ${start.shift.seed}: ${JSON.stringify(move)}`;
    if (!rounds && !isShiftMove(move)) {
      table.send(move);
      continue;
    }
    expect([...repeated(table.layer.sprites), ...repeated(table.layer.things)], where).toEqual([]);
    if (isShiftMove(move)) expectAllInReach(table, where);
    const made = table.moves.length;
    table.follow(move);
    expect(table.moves[made]?.type, where).toBe(move.type);
    expect(table.marks, where).toEqual([]);
  }
  return table;
}

describe.each(SIZES)('at %i by %i', (...size) => {
  test('every episode is worked by the ghost finger with no mark, with and without its twist', () => {
    for (const topic of EPISODES)
      for (const twist of [false, true])
        for (const seed of ['a', 'b'])
          expect(work(started({ topic, twist }, `${seed}${size[0]}`), size, false).view.state.complete).toBe(true);
  }, 60_000);
});

test.each(TABLETS)(
  'a ten-minute shift is worked by touch, rounds and all, at %i by %i',
  (...size) => {
    const { view, moves } = work(started({ minutes: 10 }, `whole-${size[0]}`), size, true);
    expect(view.state.complete).toBe(true);
    expect(view.state.shift.rounds).toBeGreaterThan(0);
    expect(moves.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['count-tube', 'drop-cash', 'deal', 'bag-deck']),
    );
    expect(shiftGame.due(view.state)).toEqual([]);
  },
  60_000,
);

test.each(TABLETS)(
  'a bet for the dealer is in nobody’s way at any seat, at %i by %i',
  (...size) => {
    const seats = new Set<number>();
    for (let seed = 0; seats.size < SEATS.length; seed++) {
      const start = started({ topic: 'dealer-bet' }, `seat-${seed}`);
      const { state } = playPerfectly(shiftGame, start, (move) => move.type === 'open' && move.place > 0);
      const { place } = state.shift.dealerBet;
      if (seats.has(place)) continue;
      seats.add(place);
      expect(work(state, size, true).view.state.complete).toBe(true);
    }
  },
  60_000,
);
