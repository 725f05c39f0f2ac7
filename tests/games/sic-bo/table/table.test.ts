import { describe, expect, test } from 'vitest';
import { chipsFor } from '../../../../src/engine/money';
import { overlap } from '../../../../src/felt/geometry';
import { MIN_TARGET_SIZE } from '../../../../src/felt/interactive';
import { HOUSES, type House } from '../../../../src/games/sic-bo/procedure/house';
import { sicBo, type SicBoMove } from '../../../../src/games/sic-bo/procedure/phases';
import { INCIDENTS, type Scenario } from '../../../../src/games/sic-bo/procedure/scenario';
import type { SicBoState } from '../../../../src/games/sic-bo/procedure/state';
import { spotsOf } from '../../../../src/games/sic-bo/rules/bets';
import { sumOf } from '../../../../src/games/sic-bo/table/draft';
import { chipPositionIn } from '../../../../src/games/sic-bo/table/layout/chip-position';
import { layOut } from '../../../../src/games/sic-bo/table/layout/layout';
import { layPad } from '../../../../src/games/sic-bo/table/layout/pad';
import { sicBoTable } from '../../../../src/games/sic-bo/table/scene/definition';
import { SicBoHarness, SIZES, TABLETS } from './harness';

function started(scenario: Partial<Scenario> = {}, seed = 'bench', house: House = HOUSES.macau): SicBoState {
  return sicBo.start(house, { extent: 'full', events: 'quiet', ...scenario }, seed);
}

/** Follows the ghost finger, to prove that the gesture it shows really works. */
function byGesture(harness: SicBoHarness, move: SicBoMove): void {
  for (const stroke of sicBoTable.demonstrate(harness.view, harness.layer, move)?.strokes ?? []) harness.stroke(stroke);
}

function byMenu(harness: SicBoHarness, move: SicBoMove): void {
  if (move.type === 'pay') harness.activate(...chipsFor(move.sum).map((chip) => `chip-${chip}`));
  if ('spot' in move) harness.pick(`bet-${move.spot}`, move.type);
  else if ('spots' in move) harness.activate(...move.spots.map((spot) => `spot-${spot}`), 'point');
  else if ('side' in move) harness.pick('lid', `clasp-${move.side}`);
  else if ('faces' in move) {
    const rest = 'total' in move ? [`pad-sum-${move.total}`, `pad-size-${move.size}`] : [];
    harness.activate(move.type, ...move.faces.map((face) => `pad-face-${face}`), ...rest, 'pad-confirm');
  } else if (move.type === 'bell' || move.type === 'finish') harness.activate(move.type);
  else harness.pick('lid', move.type);
}

describe.each([
  ['gesture', byGesture],
  ['menu', byMenu],
])('every due move can be made by %s', (how, make) => {
  test.each(SIZES.flatMap((size, i) => Object.values(HOUSES).map((house) => [house.layout, size, house, i] as const)))(
    'on the %s layout at %j',
    (_, size, usual, i) => {
      const house: House = { ...usual, voidRule: i % 2 ? '2004' : '2006' };
      for (const scenario of [{ incidents: INCIDENTS.slice(0, 5 + (i % 2)) }, { extent: 'point' } as const]) {
        const harness = new SicBoHarness(started(scenario, `${how}${i}`, house), size);
        for (let move = harness.due; move; move = harness.due) {
          const [made, before] = [harness.moves.length, harness.view.state];
          if (move.type === 'wait' || move.type === 'call') harness.send(move);
          else {
            make(harness, move);
            expect(sicBoTable.cue(harness.view, before).sounds).not.toEqual([]);
          }
          expect(harness.moves.slice(made)).toEqual([move]);
        }
        expect(harness.view.state).toMatchObject({ complete: true, marks: [] });
      }
    },
  );
});

test.each(TABLETS)('every spot and control is a full target, clear of the rest, at %i by %i', (width, height) => {
  for (const house of Object.values(HOUSES)) {
    const harness = new SicBoHarness(started({}, 'bench', house), [width, height]);
    harness.activate('chip-100');
    const { things } = harness.layer;
    const { unit } = harness.view.layout;
    expect(things.filter(({ id }) => id.startsWith('spot-'))).toHaveLength(spotsOf(house).length);
    expect(
      things.filter(({ box }) => Math.min(box.width, box.height) * unit < MIN_TARGET_SIZE - 0.01).map(({ id }) => id),
    ).toEqual([]);
    const inset = things.map(({ id, box }) => ({
      id,
      box: { ...box, width: box.width - 0.1, height: box.height - 0.1 },
    }));
    expect(inset.filter((a) => inset.some((b) => a !== b && overlap(a.box, b.box) > 0)).map(({ id }) => id)).toEqual(
      [],
    );
  }
});

test.each(TABLETS)('a bet leaves room to read its spot at %i by %i', (width, height) => {
  const { boardFor, unit } = layOut(width, height);
  const cramped = Object.values(HOUSES)
    .map(boardFor)
    .flatMap(({ cells }) => cells)
    .filter((cell) => chipPositionIn(cell).print.height * unit < 22);
  expect(cramped.map(({ spot }) => spot.id)).toEqual([]);
});

test.each(SIZES)('no pad covers the dice or leaves the screen at %i by %i', (width, height) => {
  const layout = layOut(width, height);
  const { panel } = layPad(layout, 'announce');
  expect(overlap(panel, layout.closeUp)).toBeLessThanOrEqual(0);
  expect(Math.min(panel.x, panel.y, layout.width - panel.x - panel.width)).toBeGreaterThanOrEqual(-0.01);
});

test('the table is drawn, and worded, without the plan or the judge’s memory', () => {
  const harness = new SicBoHarness(started({ incidents: INCIDENTS }));
  for (let move = harness.due; move; move = harness.due) {
    const { plan: _plan, memory: _memory, ...seen } = harness.send(move);
    const { things, sprites } = sicBoTable.compose({ ...harness.view, state: seen as SicBoState });
    expect([...things.map(({ label }) => label), ...sprites.map(({ art }) => art.key)].join()).not.toMatch(
      /sicBo|\{\{/,
    );
    expect(new Set(sprites.map(({ id }) => id)).size).toBe(sprites.length);
  }
});

test('a late bet can be told from those that the bell hurries down', () => {
  const harness = new SicBoHarness(started({ incidents: ['late-bet'] })).until('wait');
  const { bets, plan } = harness.send({ type: 'bell' });
  expect(bets.length).toBeGreaterThan(2);
  const held = harness.layer.things.filter(({ label }) => label.includes('hand is still on it'));
  expect(held.map(({ id }) => id)).toEqual([`bet-${plan.lateBet?.spot}`]);
});

test('chips dragged to a bet are paid there, once confirmed', () => {
  const harness = new SicBoHarness(started()).until('pay');
  const move = harness.due as SicBoMove & { type: 'pay' };
  for (const chip of [...chipsFor(move.sum), 500])
    harness.stroke([harness.at(`chip-${chip}`), harness.at(`bet-${move.spot}`)]);
  expect(harness.due).toEqual(move);
  harness.activate('undo', 'pay');
  expect(harness.moves.at(-1)).toEqual(move);
});

test('a very large pay takes few taps', () => {
  const harness = new SicBoHarness(started()).until('pay');
  const move = { ...harness.due, sum: 7_492_575 } as SicBoMove;
  expect(sicBoTable.demonstrate(harness.view, harness.layer, move)?.strokes.length).toBeLessThan(30);
  byGesture(harness, move);
  expect(harness.moves.at(-1)).toEqual(move);
});

test('a pad announces nothing until every part is chosen', () => {
  const harness = new SicBoHarness(started()).until('announce');
  harness.activate('announce', 'pad-face-1', 'pad-face-2', 'pad-face-3', 'pad-sum-6', 'pad-confirm');
  expect(harness.moves.at(-1)?.type).toBe('lift-lid');
});

test('a draft survives a reload, but not another round or damage', () => {
  const harness = new SicBoHarness(started()).until('announce');
  harness.activate('chip-500', 'tens', 'announce', 'pad-face-4');
  const { draft, state } = harness.view;
  const kept: unknown = JSON.parse(JSON.stringify(draft));
  expect(sumOf(draft)).toBe(5000);
  expect(sicBoTable.readDraft(kept, state)).toEqual(draft);
  expect(sicBoTable.readDraft(kept, started({}, 'other'))).toMatchObject({ pay: [], pad: null });
  expect(sicBoTable.readDraft({ ...draft, pay: ['x'] }, state).pay).toEqual([]);
});

test('a layout that has been used all round draws the same table as a new one', () => {
  const harness = new SicBoHarness(started({ events: 'busy' }));
  for (let move = harness.due; move; move = harness.due) {
    harness.send(move);
    const afresh = sicBoTable.compose({ ...harness.view, layout: layOut(...SIZES[0]) });
    expect(JSON.stringify(harness.layer.sprites)).toBe(JSON.stringify(afresh.sprites));
  }
  expect(harness.view.state.complete).toBe(true);
});
