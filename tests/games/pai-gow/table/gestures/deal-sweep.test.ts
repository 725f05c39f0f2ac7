import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BAND, Sweep } from '../../../../../src/games/pai-gow/table/gestures/deal-sweep';

const RIGHTWARDS = [0, 1, 2, 3, 4, 5, 6];
const LEFTWARDS = RIGHTWARDS.toReversed();
const ZIGZAG = RIGHTWARDS.flatMap((pass) => (pass % 2 === 0 ? RIGHTWARDS : LEFTWARDS));

type Spot = number | readonly [x: number, y: number];

function dealt(path: readonly Spot[], strokes: readonly number[] = []): number[] {
  const [from = { x: 0, y: 0 }, ...rest] = path.map((spot) =>
    typeof spot === 'number' ? { x: spot, y: 0 } : { x: spot[0], y: spot[1] },
  );
  const sweep = new Sweep(Math.abs(from.y) <= BAND ? from.x : undefined, strokes);
  return rest.flatMap((point) => sweep.move(point));
}

describe('a sweep', () => {
  test('deals every place that it jumps between two events', () => {
    expect(dealt([0, 6, 0, 6, 0, 6, 0, 6])).toEqual(ZIGZAG);
  });

  test('stops at a full deal, however the finger goes on', () => {
    expect(dealt([0, 6, 0, 6, 0, 6, 0, 8, 3, 0])).toEqual(ZIGZAG);
  });

  test('may begin off the end of the row, or with a run-up', () => {
    expect(dealt([-1.8, -1, 0.2, 3, 7.5])).toEqual(RIGHTWARDS);
    expect(dealt([0.6, -0.5, 0.4, 6])).toEqual(RIGHTWARDS);
  });

  test('does not take a tremble at the end for a turn', () => {
    expect(dealt([0, 5.6, 5.2, 6.1, 5.4, 7, 5.5])).toEqual(RIGHTWARDS);
  });

  test('deals nothing twice when it doubles back in mid-row', () => {
    expect(dealt([0, 4, 1, 6])).toEqual(RIGHTWARDS);
  });

  test.each([2, 3, 4, 4.4])('resumes a lifted pass from a finger put down at %d', (x) => {
    expect(dealt([x, x + 0.4, 6], [0, 1, 2, 3])).toEqual([4, 5, 6]);
  });

  test('lets real slips through: the wrong side, and a start in mid-row', () => {
    expect(dealt([6, 0])).toEqual(LEFTWARDS);
    expect(dealt([0, 6], RIGHTWARDS)).toEqual(RIGHTWARDS);
    expect(dealt([2, 6])).toEqual([2, 3, 4, 5, 6]);
  });

  test('from the deck, deals only from an end or from where the pass stopped', () => {
    expect(dealt([[-1.6, 1.3], [0.9, 0.7], 2, 6])).toEqual(RIGHTWARDS);
    expect(dealt([[-1.6, 1.3], [3, 0.7], 4, 5, 6, 5, 0], RIGHTWARDS)).toEqual(LEFTWARDS);
    expect(dealt([[-1.6, 1.3], 0, 1, 2.5, 3, 6], [0, 1, 2, 3])).toEqual([4, 5, 6]);
  });

  test('does not turn when the finger leaves the row on its way back', () => {
    expect(dealt([0, 6, [5.5, 1.2], [3, 1.5], [0, 2]])).toEqual(RIGHTWARDS);
  });

  test('deals a clean zigzag at any speed, with any wobble and overshoot', () => {
    const between = (min: number, max: number): fc.Arbitrary<number> => fc.double({ min, max, noNaN: true });
    const wobbles = fc.array(fc.tuple(between(-0.25, 0.25), between(-0.75, 0.75)), { minLength: 7, maxLength: 40 });
    const ends = fc.array(between(-0.15, 2), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(ends, between(0.1, 5), wobbles, (overshoots, speed, wobble) => {
        const turns = overshoots.map((past, i) => (i % 2 === 0 ? -past : 6 + past));
        const line = turns.flatMap((to, i) => {
          const from = turns[i - 1] ?? to;
          const steps = Math.max(1, Math.ceil(Math.abs(to - from) / speed));
          return Array.from({ length: steps }, (_, step) => from + ((to - from) * (step + 1)) / steps);
        });
        const path = line.map((x, i): Spot => [
          x + (wobble[i % wobble.length]?.[0] ?? 0),
          wobble[i % wobble.length]?.[1] ?? 0,
        ]);
        expect(dealt(path)).toEqual(ZIGZAG);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
