import { describe, expect, test } from 'vitest';
import { formatMoney } from '../../../../../src/engine/money';
import { playPerfectly } from '../../../../../src/engine/round';
import { centre, pointBetween, shift } from '../../../../../src/felt/geometry';
import type { MenuItem } from '../../../../../src/felt/table';
import { EPISODES } from '../../../../../src/games/pai-gow/procedure/shift-settings';
import { isShiftMove, shiftGame } from '../../../../../src/games/pai-gow/shift/procedure';
import type { ShiftState } from '../../../../../src/games/pai-gow/shift/procedure/state';
import { lineOf } from '../../../../../src/games/pai-gow/shift/table/art/paper';
import { shiftInstructionOf } from '../../../../../src/games/pai-gow/shift/table/instruction';
import { shiftTable } from '../../../../../src/games/pai-gow/shift/table/scene/definition';
import { shiftRoundUi } from '../../../../../src/games/pai-gow/ui/shift/round';
import { paiGowRoundUi } from '../../../../../src/games/pai-gow/ui/round';
import { before, PaiGowHarness } from '../../table/harness';
import { isCall } from './by-touch';
import { atDuty, ShiftHarness, started, TABLETS } from './harness';

/** Every moment of the episodes at which a move of the shift is due on the felt. */
const MOMENTS = EPISODES.flatMap((topic) =>
  [false, true].flatMap((twist) => {
    const found: ShiftState[] = [];
    playPerfectly(shiftGame, started({ topic, twist }, 'moments'), (move, state) => {
      if (isShiftMove(move) && !isCall(move)) found.push(state);
      return false;
    });
    return found;
  }),
);

describe.each(TABLETS)('a finger that slips, at %i by %i', (...size) => {
  test('earns no mark when a carry ends 28 units off in any direction, or stops half-way', () => {
    const slips = [
      [28, 0],
      [-28, 0],
      [0, 28],
      [0, -28],
    ] as const;
    for (const state of MOMENTS) {
      const { due: move, view, layer } = new ShiftHarness(state, size);
      const [[from, to, bend] = [], more] = shiftTable.demonstrate(view, layer, move)?.strokes ?? [];
      if (!from || !to || bend || more) continue;
      for (const end of [...slips.map(([x, y]) => shift(to, x, y)), pointBetween(from, to, 0.5)]) {
        const table = new ShiftHarness(state, size);
        table.stroke([from, end], 40);
        expect(table.marks, JSON.stringify(move)).toEqual([]);
      }
    }
  }, 60_000);

  test('racks a chip in its own tube from just over the line', () => {
    const table = new ShiftHarness(atDuty('cheque-change', 'rack-chips'), size);
    const [chip] = table.view.state.shift.job.incoming.chips;
    const { box } = table.thing(`chip-${chip}`);
    table.stroke([table.at(`incoming-${chip}`), shift(centre(box), box.width / 2 + 12, 0)]);
    expect(table.moves).toEqual([{ type: 'rack', chip, tube: chip }]);
  });
});

function lines(items: readonly MenuItem[]): (() => void)[] {
  return items.flatMap((item) => ('items' in item ? lines(item.items) : [item.run]));
}

test('every move can be made with taps and menus alone, as the keyboard makes it', () => {
  for (const state of MOMENTS) {
    const [due] = shiftGame.due(state);
    if (['call-change', 'bring-out', 'pay-dealer-bet'].includes(due.type)) continue;
    const table = new ShiftHarness(state);
    // A paper at the side is picked up first.
    if (due.type === 'file') table.activate(`paper-${due.paper}`);
    const { view } = table;
    const offered: unknown[] = [];
    const { things } = shiftTable.compose({ ...view, send: (move) => (offered.push(move), state), edit: () => {} });
    for (const { tap } of things) for (const run of typeof tap === 'function' ? [tap] : lines([...tap])) run();
    expect(offered).toContainEqual(due);
  }
}, 60_000);

test('the keyboard brings out chips, puts a colour back, and pays a bet for the dealer', () => {
  const buyIn = new ShiftHarness(atDuty('buy-in', 'bring-out'));
  buyIn.activate('chip-2500', 'outgoing');
  buyIn.choose('take-more', 'take-500-5');
  expect(buyIn.view.state.shift.job?.outgoing?.chips).toEqual([2500, 500, 500, 500, 500, 500]);
  buyIn.activate('outgoing');
  buyIn.choose('put-back-500');
  expect(buyIn.view.state.shift.job?.outgoing?.chips).toEqual([2500]);

  const round = new ShiftHarness(atDuty('dealer-bet', 'dealer-bet', false, { case: 'pay' }));
  const { chips } = round.view.state.shift.dealerBet;
  round.activate(...chips.map((chip) => `chip-${chip}`), 'dealer-bet');
  round.choose('pay-dealer-bet');
  expect(round.view.state.shift.dealerBet?.pay).toEqual(chips);
});

describe('the table gives no answer away', () => {
  test.each([
    ['opening', 'check-paper'],
    ['fill', 'check-paper'],
    ['credit', 'check-paper'],
    ['closing', 'check-paper'],
    ['deck', 'check-deck'],
  ] as const)('the light, the things and their menus are the same for a right %s and a wrong one', (topic, duty) => {
    const [right, wrong] = [false, true].map((twist) => {
      const { view, layer } = new ShiftHarness(atDuty(topic, duty, twist));
      return {
        lit: shiftInstructionOf(view.state, null).targets,
        calls: shiftRoundUi.table.calls(view.state),
        things: layer.things.map(({ id, tap }) => [
          id,
          typeof tap === 'function' ? [] : [...tap].map(({ label }) => label),
        ]),
      };
    });
    expect(wrong).toEqual(right);
  });

  test('a screen reader hears the notes and the chips, and no sum', () => {
    const table = new ShiftHarness(atDuty('buy-in', 'hand-over'));
    expect(table.thing('cash').label).toMatch(/^Cash, spread with the backs up: \d+ × \$\d+(, \d+ × \$\d+)*$/);
    expect(table.thing('outgoing').label).not.toMatch(/[$\d]/);
  });

  test('a screen reader can find a marked back, but the menu’s heading does not tell of it', () => {
    const deck = new ShiftHarness(atDuty('deck', 'check-deck', true, { flaw: 'back' })).thing('new-deck');
    expect(deck.label).toContain('scratch');
    expect(deck.title).toBe('The new deck');
  });
});

test('a typed amount survives a reload, and a damaged draft is dropped', () => {
  const table = new ShiftHarness(atDuty('buy-in', 'call-change'));
  table.activate('change', 'key-0', 'key-1', 'key-9', 'key-erase', 'key-2');
  const saved = JSON.parse(JSON.stringify(table.view.draft));
  expect(new ShiftHarness(table.view.state, TABLETS[0], saved).thing('amount').label).toBe('Amount to call: $12');
  const damaged = new ShiftHarness(table.view.state, TABLETS[0], { desk: { ...saved.desk, amount: '1e9' } });
  expect(damaged.layer.things.map(({ id }) => id)).not.toContain('amount');
});

test('a round with no shift has Pai Gow’s own table, calls and instruction', () => {
  const state = before('pay');
  const [own, wrapped] = [new PaiGowHarness(state, TABLETS[0]), new ShiftHarness(state as ShiftState)];
  expect(JSON.stringify(wrapped.layer)).toBe(JSON.stringify(own.layer));
  expect(shiftRoundUi.table.calls(state)).toEqual(paiGowRoundUi.table.calls(state));
  expect(shiftRoundUi.table.instruct(state, null)).toEqual(paiGowRoundUi.table.instruct(state, null));
});

test('after a wrong opener is signed, the table rings the line that differs from the rack', async () => {
  const table = new ShiftHarness(atDuty('opening', 'check-paper', true));
  table.drag('pen', 'paper-original');
  const {
    marks,
    shift: { job, tubes },
  } = table.view.state;
  const row = job.papers[0].lines.findIndex(({ chip, sum }) => sum !== chip * tubes[chip]);
  const { chip } = job.papers[0].lines[row];
  const { beats, boxes } = (await shiftTable.loadShowSlip())(table.view, [], marks[0]);
  expect(beats[0].map(({ art }) => art.key).join()).toContain(`Should be ${formatMoney(chip * tubes[chip])}`);
  // The table's number is above the six colours, and the total is below them.
  expect(centre(boxes[0]).y).toBeCloseTo(table.at('paper-original').y + lineOf(row + 1, 8).y);
});

test('a pay that stands beside a bet is not on the player’s rail too', () => {
  const { state } = playPerfectly(shiftGame, started({ minutes: 20 }, 'rail'), (move) => move.type === 'pay');
  const table = new ShiftHarness(state);
  const { place } = table.due;
  const rail = (): string | undefined => table.layer.sprites.find(({ id }) => id === `rail-chips-${place}`)?.art.key;
  const unpaid = rail();
  table.send(table.due);
  expect(unpaid).toBeDefined();
  expect(rail()).toBe(unpaid);
});

test('only the coach says that an identity card is old enough', () => {
  const table = new ShiftHarness(atDuty('young', 'report-player'));
  table.pick(`player-${table.view.state.shift.job.place}`, 'ask-id');
  const says = (): boolean => table.layer.sprites.some(({ art }) => art.key.includes('they may play'));
  expect(says()).toBe(false);
  table.coached();
  expect(says()).toBe(true);
});
