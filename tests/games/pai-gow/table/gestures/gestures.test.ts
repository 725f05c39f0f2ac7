import { describe, expect, test } from 'vitest';
import { pointBetween, shift, type Point } from '../../../../../src/felt/geometry';
import { paiGow, type PaiGowMove } from '../../../../../src/games/pai-gow/procedure/phases';
import { placeAt } from '../../../../../src/games/pai-gow/table/layout/positions';
import { before, PaiGowHarness, SIZES, started } from '../harness';

type Offsets = readonly (readonly [number, number])[];

function dragged(harness: PaiGowHarness, id: string, offsets: Offsets): PaiGowMove[] {
  const from = harness.at(id);
  const made = harness.moves.length;
  harness.stroke([from, ...offsets.map(([x, y]): Point => shift(from, x, y))]);
  return harness.moves.slice(made);
}

describe.each(SIZES)('at %d by %d', (width, height) => {
  const at = (type: PaiGowMove['type']): PaiGowHarness => new PaiGowHarness(before(type), [width, height]);

  test('the deck riffles either way, strips even onto the holder, and cuts', () => {
    expect(dragged(at('shuffle'), 'deck', [[-70, 20]])).toEqual([{ type: 'shuffle', move: 'riffle' }]);
    expect(dragged(at('shuffle'), 'deck', [[260, -30]])).toEqual([{ type: 'shuffle', move: 'riffle' }]);
    expect(dragged(at('shuffle'), 'deck', [[-10, 125]])).toEqual([{ type: 'shuffle', move: 'strip' }]);
    expect(dragged(at('shuffle'), 'deck', [[20, -130]])).toEqual([{ type: 'cut' }]);
  });

  test('a chip dragged from the rack to a bet is counted out, and paid only once that is confirmed', () => {
    const state = before('take');
    const harness = new PaiGowHarness(state, [width, height]);
    const { place } = paiGow.due(state)[0] as { place: number };
    harness.stroke([harness.at('chip-2500'), harness.at(`bet-${place}`)]);
    expect(harness.moves).toEqual([]);
    harness.stroke([harness.at('sum'), harness.at(`bet-${place}`)]);
    expect(harness.moves).toEqual([{ type: 'pay', place, sum: 2500 }]);
  });

  test('a long riffle from the top of the deck does not deal, though it drifts towards the row', () => {
    const harness = at('shuffle');
    const from = shift(harness.at('deck'), 0, -42);
    harness.stroke([from, shift(from, 280, -12)]);
    expect(harness.moves).toEqual([{ type: 'shuffle', move: 'riffle' }]);
  });

  test('a stroke from the deck along the row deals, and does not shuffle', () => {
    const harness = at('deal');
    harness.stroke([harness.at('deck'), harness.at('stack-0'), harness.at('stack-6')]);
    expect(harness.moves).toEqual([0, 1, 2, 3, 4, 5, 6].map((slot) => ({ type: 'deal', slot })));
  });

  test('a long, drooping stroke across the four cards spreads them and does not discard them', () => {
    expect(dragged(at('spread'), 'deck', [[-130, 38]])).toEqual([{ type: 'spread' }]);
  });

  test.each([0, 1, 2, 3, 4, 5, 6])('stack %d is pushed or turned by a short drag, and never delivered', (slot) => {
    const id = `stack-${slot}`;
    const round: Offsets = [
      [35, -30],
      [65, 0],
      [35, 30],
      [4, 2],
    ];
    for (const push of [
      [5, -26],
      [-30, -120],
    ] as const)
      expect(dragged(at('push'), id, [push])).toEqual([{ type: 'push', slot }]);
    for (const turn of [[[-60, 0]], [[50, 20]], [[0, 110]], round] as const) {
      expect(dragged(at('push'), id, turn)).toEqual([{ type: 'turn', slot }]);
    }
  });

  test('a marked stack is squared by dragging it back', () => {
    expect(dragged(at('shake'), 'stack-6', [[4, 40]])).toEqual([{ type: 'square', slot: 6 }]);
    expect(dragged(at('shake'), 'stack-0', [[45, 0]])).toEqual([{ type: 'square', slot: 0 }]);
  });

  test.each([0, 1, 2, 3, 4, 5, 6])('place %d lights under a stack and takes it, right or wrong', (place) => {
    for (const slot of [0, 3, 6]) {
      const harness = at('deliver');
      const end = harness.hold([harness.at(`stack-${slot}`), shift(placeAt(harness.view.layout, place), 20, -15)]);
      expect(harness.finger.applyDrag([]).map(({ id }) => id)).toContain('light');
      harness.finger.up(1, end, 0);
      expect(harness.moves).toEqual([{ type: 'deliver', slot, place }]);
    }
  });

  test('a drag that reaches nothing goes back', () => {
    expect(dragged(at('deliver'), 'stack-3', [[60, -20]])).toEqual([]);
    expect(
      dragged(at('push'), 'stack-3', [
        [0, -60],
        [0, -4],
      ]),
    ).toEqual([]);
    const harness = at('collect');
    const [move] = paiGow.due(harness.view.state);
    const from = harness.at(`hand-${move?.type === 'collect' ? move.place : -1}`);
    harness.stroke([from, pointBetween(from, harness.at('holder'), 0.72)]);
    expect(harness.moves).toEqual([]);
  });
});

describe('the cup', () => {
  const THRICE: Offsets = [
    [0, -70],
    [0, 0],
    [0, -70],
    [0, 0],
    [0, -70],
    [0, 0],
  ];
  const THROW = ['shake', 'shake', 'shake', 'set-down'];
  const types = (moves: readonly PaiGowMove[]): string[] => moves.map(({ type }) => type);

  test.each(['cup', 'lid'])('shaken by its %s over the saucer is set down, not put away', (grip) => {
    expect(types(dragged(new PaiGowHarness(before('shake')), grip, THRICE))).toEqual(THROW);
  });

  test('is not shaken by a tremble', () => {
    const tremble: Offsets = [
      [-60, -60],
      [-48, -50],
      [-64, -66],
      [-50, -52],
      [-70, -90],
    ];
    expect(types(dragged(new PaiGowHarness(before('shake')), 'cup', tremble))).not.toContain('shake');
  });

  test('is uncovered by a lid that overshoots and comes back a little', () => {
    expect(
      types(
        dragged(new PaiGowHarness(before('lift-lid')), 'lid', [
          [60, -120],
          [40, -70],
        ]),
      ),
    ).toEqual(['lift-lid']);
  });

  test('earns one stop, not one for each shake, when a good throw is shaken', () => {
    expect(types(dragged(new PaiGowHarness(before('call-number')), 'cup', THRICE))).toEqual(['shake']);
  });
});

describe('a finger', () => {
  test('makes no move when its touch is cancelled, or a second finger lands', () => {
    const harness = new PaiGowHarness(before('shuffle'));
    const path = [harness.at('deck'), shift(harness.at('deck'), 90, 0)];
    for (const interrupt of [() => harness.finger.cancel(1), () => harness.finger.down(2, harness.at('cup'))]) {
      const end = harness.hold(path);
      interrupt();
      harness.finger.up(1, end, 0);
      harness.finger.up(2, harness.at('cup'), 0);
    }
    expect([harness.moves, harness.menu]).toEqual([[], []]);
  });

  test('works beside a palm that rests on bare felt', () => {
    const harness = new PaiGowHarness(before('shuffle'));
    harness.finger.down(7, { x: 590, y: 20 });
    expect(dragged(harness, 'deck', [[90, 0]])).toHaveLength(1);
  });

  test('deals one card with a double tap, but two when turning back at an end', () => {
    const harness = new PaiGowHarness(before('deal'));
    for (const slot of [0, 0, 1, 2, 2, 3, 4, 5, 6, 6, 6]) harness.stroke([harness.at(`stack-${slot}`)], 1, 150);
    expect(harness.view.state.deck.strokes).toEqual([0, 1, 2, 3, 4, 5, 6, 6]);
  });

  test('takes two quick taps on one spot as two when a drag comes between', () => {
    const harness = new PaiGowHarness(before('deal'));
    for (const path of [[harness.at('stack-3')], [harness.at('cup'), harness.at('holder')], [harness.at('stack-3')]])
      harness.stroke(path, 12, 50);
    expect(harness.view.state.deck.strokes).toEqual([3, 3]);
  });

  test('stops sweeping when the floor stops the deal', () => {
    const harness = new PaiGowHarness(before('refuse', { incidents: ['bet-outside-limits'] }));
    harness.stroke([harness.at('stack-0'), harness.at('stack-6')]);
    expect(harness.moves).toHaveLength(1);
  });

  test('counts every quick tap on the rack, and pays only on confirming', () => {
    const harness = new PaiGowHarness(started());
    for (const id of ['chip-500', 'chip-500', 'chip-100', 'chip-25', 'undo']) harness.stroke([harness.at(id)], 1, 100);
    expect(harness.moves).toEqual([]);
    const place = harness.view.state.places.findIndex(({ player }) => player);
    harness.stroke([harness.at('sum'), harness.at(`bet-${place}`)]);
    expect(harness.moves).toEqual([{ type: 'pay', place, sum: 1100 }]);
    expect(harness.view.draft.chips).toEqual([]);
  });
});
