import { expect, test } from 'vitest';
import { shift } from '../../../../src/felt/geometry';
import { paiGow } from '../../../../src/games/pai-gow/procedure/phases';
import { bankerOf, placeDoing } from '../../../../src/games/pai-gow/procedure/state';
import { sumOf } from '../../../../src/games/pai-gow/table/draft';
import { paiGowTable } from '../../../../src/games/pai-gow/table/scene/definition';
import { isHoldingCards, seatedPlaces } from '../../../../src/games/pai-gow/table/selectors';
import { before, PaiGowHarness, SIZES } from './harness';
import { countOut } from './menus';

const BANKED = { bank: 'player', players: 5 } as const;

test.each(SIZES)('at %d by %d, feeling for the banker’s seat with the cup adds no shake', (width, height) => {
  const harness = new PaiGowHarness(before('shake', BANKED), [width, height]);
  const place = bankerOf(harness.view.state);
  const [cup, seat] = [harness.at('cup'), harness.at(`place-${place}`)];
  const out = shift(cup, 0, -70);
  harness.stroke([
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
  expect(harness.moves).toEqual([{ type: 'shake' }, { type: 'shake' }, { type: 'shake' }, { type: 'hand-cup', place }]);
});

test.each(SIZES)('at %d by %d, the marker may be dropped on the speech bubble of any seat', (width, height) => {
  const askers = new Set<number>();
  for (let seed = 0; askers.size < 6; seed++) {
    const harness = new PaiGowHarness(before('allow-bank', BANKED, `asker-${seed}`), [width, height]);
    const place = placeDoing(harness.view.state, 'asks-bank') ?? 0;
    askers.add(place);
    harness.stroke([harness.at('marker'), harness.at(`request-${place}`)]);
    expect(harness.moves).toEqual([{ type: 'allow-bank', place }]);
  }
});

test('a cup carried to the banker by its lid is handed over, not opened', () => {
  const harness = new PaiGowHarness(before('hand-cup', BANKED));
  const place = bankerOf(harness.view.state);
  harness.stroke([harness.at('lid'), harness.at(`place-${place}`)]);
  expect(harness.moves).toEqual([{ type: 'hand-cup', place }]);
});

test('every player has the same menu, whatever they are doing', () => {
  const harness = new PaiGowHarness(before('stop', { ...BANKED, incidents: ['lid-reach'] }));
  const menus = seatedPlaces(harness.view.state).map((place) => {
    harness.pick(`player-${place}`);
    return harness.menu.map(({ label }) => label).join();
  });
  expect(menus).toHaveLength(5);
  expect(new Set(menus).size).toBe(1);
});

test('the tray’s buttons name whom they are aimed at', () => {
  const labelAt = (id: string): string => {
    const harness = new PaiGowHarness(before('house-bet', BANKED));
    harness.pick('chip-500');
    return harness.thing(id).label;
  };
  expect(labelAt('pay')).toBe('Bet: The house');
  expect(labelAt('commission')).toBe('Commission: The banker');
});

test('nobody picks up their cards until all seven hands are out', () => {
  let state = before('deliver', { players: 6 });
  const holders: number[] = [];
  for (let [move] = paiGow.due(state); move?.type === 'deliver'; [move] = paiGow.due(state)) {
    state = paiGow.step(state, { ...move, at: state.clock });
    holders.push(seatedPlaces(state).filter((place) => isHoldingCards(state, place)).length);
  }
  expect(holders).toEqual([0, 0, 0, 0, 0, 0, 6]);
});

test('the top Fortune pay on $10 is counted out in a dozen taps', () => {
  const harness = new PaiGowHarness(before('take'));
  const taps = countOut(8_000_000);
  for (const id of taps) harness.pick(id);
  expect(sumOf(harness.view.draft)).toBe(8_000_000);
  expect(taps.length).toBeLessThanOrEqual(12);
});

test('on a phone on its side, each of the tray’s buttons is a finger wide and tall', () => {
  const { tray, unit } = paiGowTable.layOut(700, 335);
  for (const { width, height } of Object.values(tray))
    expect(Math.min(width, height) * unit).toBeGreaterThanOrEqual(44);
});
