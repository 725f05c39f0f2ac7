import { afterEach, describe, expect, test } from 'vitest';
import { setPlainCards } from '../../../../src/felt/art/plain-cards';
import { centre, distance, nearest, shift } from '../../../../src/felt/geometry';
import type { Sprite } from '../../../../src/felt/picture';
import { SEATS } from '../../../../src/games/pai-gow/procedure/state';
import { formatCard } from '../../../../src/games/pai-gow/rules/cards';
import { placeAt } from '../../../../src/games/pai-gow/table/layout/positions';
import { before, PaiGowHarness, SIZES } from './harness';

const REAL = { chips: 'real', players: 6 } as const;

function spritesOf({ layer }: PaiGowHarness, cards: readonly number[]): Sprite[] {
  return cards.map((card) => layer.sprites.find(({ id }) => id === `card-${card}`)!);
}

function leftToRight(harness: PaiGowHarness, cards: readonly number[]): number[] {
  return cards.toSorted((a, b) => spritesOf(harness, [a])[0]!.x - spritesOf(harness, [b])[0]!.x);
}

describe('the dealer’s seven cards', () => {
  const state = before('set', REAL);
  const dealt = state.places[0]!.hand!.cards;
  const ids = dealt.map((card) => `card-${formatCard(card)}`);
  const firstMovedToFifth = [1, 2, 3, 4, 0, 5, 6].map((index) => dealt[index]!);
  afterEach(() => setPlainCards(false));

  test('lie as they were dealt, with no Sort, even if a saved draft says that they are sorted', () => {
    const harness = new PaiGowHarness(state, SIZES[0], { of: 'bench/0', sorted: true });
    expect(leftToRight(harness, dealt)).toEqual(dealt);
    expect(harness.layer.things.map(({ id }) => id)).not.toContain('sort');
  });

  test('move along the row by finger, which is no action, and keep their order when the hand is set', () => {
    const harness = new PaiGowHarness(state);
    harness.stroke([harness.at(ids[0]!), shift(harness.at(ids[4]!), 10, 25)]);
    expect(leftToRight(harness, dealt)).toEqual(firstMovedToFifth);
    expect([harness.moves, harness.view.draft.low]).toEqual([[], []]);

    const { high } = harness.send(harness.due!).places[0]!.hand!.setting!;
    expect(leftToRight(harness, high)).toEqual(firstMovedToFifth.filter((card) => high.includes(card)));
  });

  test('move by menu too, and the keyboard then reaches them in their new order', () => {
    const harness = new PaiGowHarness(state);
    harness.activate('move-card');
    harness.choose(`move-${formatCard(dealt[0]!)}`, 'position-5');
    const reached = harness.layer.things.map(({ id }) => id).filter((id) => ids.includes(id));
    expect(reached).toEqual(firstMovedToFifth.map((card) => `card-${formatCard(card)}`));
  });

  test('still go to Low with a flick down', () => {
    const harness = new PaiGowHarness(state);
    harness.stroke([harness.at(ids[2]!), shift(harness.at(ids[2]!), 8, 60)]);
    expect(harness.view.draft.low).toEqual([dealt[2]]);
  });

  test('change only their faces when the device asks for plain cards', () => {
    const casino = spritesOf(new PaiGowHarness(state), dealt);
    setPlainCards(true);
    const plain = spritesOf(new PaiGowHarness(state), dealt);
    const withLabels = spritesOf(new PaiGowHarness(before('set', { players: 6 })), dealt);
    expect(plain.map(({ art }) => art.key)).toEqual(withLabels.map(({ art }) => art.key));
    expect(casino[0]!.art.key).not.toBe(plain[0]!.art.key);
    expect(plain.map(({ x }) => x)).toEqual(casino.map(({ x }) => x));
  });
});

test.each([...SIZES, [768, 860]] as const)('at %d by %d, each hand is read unsorted at its own seat', (...size) => {
  const harness = new PaiGowHarness(before('set', REAL), size);
  const read = new Set<number>();
  for (let move = harness.due; move; move = harness.due) {
    const { places } = harness.send(move);
    if (move.type !== 'open') continue;
    const { cards, setting } = places[move.place]!.hand!;
    const laid = [setting!.high, setting!.low].flatMap((half) => cards.filter((card) => half.includes(card)));
    expect(leftToRight(harness, cards)).toEqual(laid);
    const { layout } = harness.view;
    expect(nearest(SEATS, harness.at(`hand-${move.place}`), (place) => placeAt(layout, place))).toBe(move.place);
    const sprites = spritesOf(harness, laid);
    // A corner index takes 28% of a card's width.
    sprites.slice(1).forEach((card, i) => expect(distance(card, sprites[i]!)).toBeGreaterThan(card.art.width * 0.28));
    for (const { id, box } of harness.layer.things) expect(harness.finger.thingAt(centre(box))?.id).toBe(id);
    read.add(move.place);
  }
  expect(read.size).toBe(6);
});
