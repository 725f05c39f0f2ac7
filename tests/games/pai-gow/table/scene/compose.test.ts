import { describe, expect, test } from 'vitest';
import { perfectAction } from '../../../../../src/engine/round';
import { centre, overlap } from '../../../../../src/felt/geometry';
import type { MenuItem } from '../../../../../src/felt/table';
import { paiGow } from '../../../../../src/games/pai-gow/procedure/phases';
import type { Scenario } from '../../../../../src/games/pai-gow/procedure/scenario';
import type { PaiGowState } from '../../../../../src/games/pai-gow/procedure/state';
import { machineBox } from '../../../../../src/games/pai-gow/table/art/machine';
import { readDraft } from '../../../../../src/games/pai-gow/table/draft';
import { layOut } from '../../../../../src/games/pai-gow/table/layout/choose-layout';
import { before, PaiGowHarness, SIZES, started } from '../harness';

const ROUNDS: readonly Partial<Scenario>[] = [
  { players: 6, incidents: ['bad-throw', 'late-bet', 'foul'] },
  { players: 4, shuffle: 'machine' },
  {
    players: 6,
    bank: 'player',
    sideBets: true,
    incidents: ['bank-ineligible', 'named-head', 'lid-reach', 'banker-early', 'banker-foul', 'envy', 'help', 'fold'],
  },
];

function statesOf(scenario: Partial<Scenario>): PaiGowState[] {
  const states: PaiGowState[] = [];
  let state = started(scenario);
  for (let next = perfectAction(paiGow, state); next; next = perfectAction(paiGow, state)) {
    states.push(state);
    state = paiGow.step(state, next);
  }
  return states;
}

/** One stroke of the deal looks much like the next, so only the ends of its passes are kept. */
const STATES = ROUNDS.flatMap(statesOf).filter(({ deck }) => deck.strokes.length % 7 === 0);

function labels(items: readonly MenuItem[]): string[] {
  return items.flatMap((item) => [item.label, ...('items' in item ? labels(item.items) : [])]);
}

describe.each(SIZES)('at %d by %d', (width, height) => {
  test('every thing lies on the table, and a touch on its middle finds it', () => {
    for (const state of STATES) {
      const harness = new PaiGowHarness(state, [width, height]);
      if (state.showing !== null) harness.stroke([harness.at('chip-500')]);
      const { layout } = harness.view;
      for (const { id, box } of harness.layer.things) {
        const margin = Math.min(box.x, box.y, layout.width - box.x - box.width, layout.height - box.y - box.height);
        expect(margin, id).toBeGreaterThanOrEqual(0);
        expect(harness.finger.thingAt(centre(box))?.id).toBe(id);
      }
    }
  });
});

test.each([
  [1180, 678],
  [820, 1010],
] as const)('at %d by %d, the chips being counted out lie clear of the machine', (width, height) => {
  const layout = layOut(width, height);
  for (const box of Object.values(layout.tray)) expect(overlap(box, machineBox(layout))).toBeLessThanOrEqual(0);
});

test('sprites and things have ids of their own, and every word has text', () => {
  for (const state of STATES) {
    const { sprites, things } = new PaiGowHarness(state).layer;
    for (const all of [sprites, things]) expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
    const words = things.flatMap(({ label, tap }) => [label, ...(typeof tap === 'function' ? [] : labels([...tap]))]);
    expect([...words, ...sprites.map(({ art }) => art.key)].join('\n')).not.toMatch(/paiGow\.|\{\{|undefined|NaN/);
  }
});

test('the table looks at nothing that a dealer could not see', () => {
  const hide = <T extends object>(from: T, ...names: string[]): T =>
    new Proxy(from, {
      get(target, name) {
        if (names.includes(String(name))) throw new Error(`The table read ${String(name)}.`);
        return Reflect.get(target, name);
      },
    });
  for (const state of STATES) {
    const stacks = state.stacks.map((stack) => hide(stack, 'cards'));
    const places = state.places.map((place) => ({ ...place, player: place.player && hide(place.player, 'owes') }));
    const { sprites } = new PaiGowHarness(hide({ ...state, stacks, places }, 'plan', 'memory')).layer;
    const open = state.places.filter(({ hand }) => hand?.open).length;
    expect(sprites.filter(({ id }) => id.startsWith('card-'))).toHaveLength(open * 7);
  }
});

test.each([
  ['three-left', 3],
  ['five-left', 5],
] as const)('with %s, the count shows only once the cards are spread', (incident, count) => {
  const harness = new PaiGowHarness(before('spread', { incidents: [incident] }));
  const deckOf = ({ layer }: PaiGowHarness): string[] =>
    layer.sprites.filter(({ group }) => group === 'deck').map(({ art }) => art.key);
  expect(deckOf(harness)).toEqual(deckOf(new PaiGowHarness(before('spread'))));
  harness.send({ type: 'spread' });
  expect(deckOf(harness)).toHaveLength(count);
});

test('a saved draft is trusted only as far as it fits the round', () => {
  const state = before('set');
  const [card] = state.places[0]?.hand?.cards ?? [];
  const empty = readDraft(null, state);
  expect(readDraft({ ...empty, low: [card, card, 99, 'x'], chips: [500, 7, null] }, state)).toEqual({
    ...empty,
    low: [card],
    chips: [500],
  });
  for (const kept of ['nonsense', 3, [], { of: 'another/0', chips: [500] }])
    expect(readDraft(kept, state)).toEqual(empty);
});

test('no menu’s heading tells what has to be seen', () => {
  const headings = (harness: PaiGowHarness): string[] =>
    harness.layer.things.filter(({ tap }) => typeof tap !== 'function').map(({ title, label }) => title ?? label);
  const stub = new PaiGowHarness(before('call', { incidents: ['three-left'] }));
  expect(stub.thing('deck').label).toMatch(/spread face down: 3/);
  expect(headings(stub)).toContain('Cards left');

  const split = new PaiGowHarness(before('open', { incidents: ['four-three'] }));
  expect(split.layer.things.map(({ label }) => label).join()).toMatch(/4 and 3/);
  expect(headings(split).join()).not.toMatch(/4 and 3/);

  const jam = new PaiGowHarness(before('call', { shuffle: 'machine', incidents: ['jam'] }));
  while (!jam.view.state.machine.jammed) jam.send(jam.due!);
  expect(headings(jam)).toContain('Shuffling machine');
});
