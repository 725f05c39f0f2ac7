import { expect, test } from 'vitest';
import { shift } from '../../../../src/felt/geometry';
import { paiGow } from '../../../../src/games/pai-gow/procedure/game';
import { bankerOf, whoIs } from '../../../../src/games/pai-gow/procedure/state';
import { design } from '../../../../src/games/pai-gow/table/design';
import { sumOf } from '../../../../src/games/pai-gow/table/draft';
import { holding, seated } from '../../../../src/games/pai-gow/table/selectors';
import { before, Bench, SIZES } from './harness';
import { countOut } from './menus';

const BANKED = { bank: 'player', players: 5 } as const;

test.each(SIZES)('at %d by %d, feeling for the banker’s seat with the cup adds no shake', (width, height) => {
  const bench = new Bench(before('shake', BANKED), [width, height]);
  const place = bankerOf(bench.view.state);
  const [cup, seat] = [bench.at('cup'), bench.at(`place-${place}`)];
  const out = shift(cup, 0, -70);
  bench.stroke([
    cup,
    out,
    cup,
    out,
    cup,
    out,
    cup,
    shift(seat, 0, -30),
    shift(seat, 10, 35),
    shift(seat, 0, -20),
    seat,
  ]);
  expect(bench.moves).toEqual([{ type: 'shake' }, { type: 'shake' }, { type: 'shake' }, { type: 'hand-cup', place }]);
});

test.each(SIZES)('at %d by %d, the marker may be dropped on the speech bubble of any seat', (width, height) => {
  const askers = new Set<number>();
  for (let seed = 0; askers.size < 6; seed++) {
    const bench = new Bench(before('allow-bank', BANKED, `asker-${seed}`), [width, height]);
    const place = whoIs(bench.view.state, 'asks-bank') ?? 0;
    askers.add(place);
    bench.stroke([bench.at('marker'), bench.at(`request-${place}`)]);
    expect(bench.moves).toEqual([{ type: 'allow-bank', place }]);
  }
});

test('a cup carried to the banker by its lid is handed over, not opened', () => {
  const bench = new Bench(before('hand-cup', BANKED));
  const place = bankerOf(bench.view.state);
  bench.stroke([bench.at('lid'), bench.at(`place-${place}`)]);
  expect(bench.moves).toEqual([{ type: 'hand-cup', place }]);
});

test('every player has the same menu, whatever they are doing', () => {
  const bench = new Bench(before('stop', { ...BANKED, incidents: ['lid-reach'] }));
  const menus = seated(bench.view.state).map((place) => {
    bench.pick(`player-${place}`);
    return bench.menu.map(({ label }) => label).join();
  });
  expect(menus).toHaveLength(5);
  expect(new Set(menus).size).toBe(1);
});

test('the tray’s buttons name whom they are aimed at', () => {
  const labelAt = (id: string): string => {
    const bench = new Bench(before('house-bet', BANKED));
    bench.pick('chip-500');
    return bench.thing(id).label;
  };
  expect(labelAt('pay')).toBe('Bet: The house');
  expect(labelAt('commission')).toBe('Commission: The banker');
});

test('nobody picks up their cards until all seven hands are out', () => {
  let state = before('deliver', { players: 6 });
  const holders: number[] = [];
  for (let [move] = paiGow.due(state); move?.type === 'deliver'; [move] = paiGow.due(state)) {
    state = paiGow.step(state, { ...move, at: state.clock });
    holders.push(seated(state).filter((place) => holding(state, place)).length);
  }
  expect(holders).toEqual([0, 0, 0, 0, 0, 0, 6]);
});

test('the top Fortune pay on $10 is counted out in a dozen taps', () => {
  const bench = new Bench(before('take'));
  const taps = countOut(8_000_000);
  for (const id of taps) bench.pick(id);
  expect(sumOf(bench.view.draft)).toBe(8_000_000);
  expect(taps.length).toBeLessThanOrEqual(12);
});

test('on a phone on its side, each of the tray’s buttons is a finger wide and tall', () => {
  const { tray, unit } = design.layOut(700, 335);
  for (const { width, height } of Object.values(tray))
    expect(Math.min(width, height) * unit).toBeGreaterThanOrEqual(44);
});
