import { describe, expect, test } from 'vitest';
import { boxAt, overlap } from '../../../../src/felt/geometry';
import { youngLookOf } from '../../../../src/felt/people/looks';
import type { PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';
import { mainResults } from '../../../../src/games/pai-gow/procedure/results';
import { SEATS, type PaiGowState } from '../../../../src/games/pai-gow/procedure/state';
import { reactionAt } from '../../../../src/games/pai-gow/table/reactions';
import { paiGowTable } from '../../../../src/games/pai-gow/table/scene/definition';
import { remarkBubble } from '../../../../src/games/pai-gow/table/things/player-remarks';
import type { TableView } from '../../../../src/games/pai-gow/table/view';
import { before, PaiGowHarness, started } from './harness';

/** The table's parent on a screen of 1024 by 768, both ways up. */
const TABLETS = [
  [1024, 619],
  [768, 860],
] as const;

/** Every table of some quiet rounds at which a main bet is about to be settled, with the move that is due. */
const SETTLING = Array.from({ length: 30 }, (_, seed) => `players-${seed}`).flatMap((seed) => {
  const harness = new PaiGowHarness(before('set', { players: 6 }, seed));
  const found = [];
  for (let move = harness.due; move; move = harness.due) {
    if (move.type === 'take' || move.type === 'tie' || move.type === 'pay')
      found.push({ state: harness.view.state, move });
    harness.send(move);
  }
  return found;
});

function remarksAfter(state: PaiGowState, move: PaiGowMove): string[] {
  const harness = new PaiGowHarness(state);
  harness.send(move);
  return remarksIn(harness.view);
}

function remarksIn(view: TableView): string[] {
  return SEATS.flatMap((place) => reactionAt(view, place)?.says?.remark ?? []);
}

describe.each(TABLETS)('at %d by %d', (...size) => {
  const { layer, view } = new PaiGowHarness(before('set', { players: 6 }), size);

  test('every head is wholly in view, and clear of the signs', () => {
    const signs = layer.things.filter(({ id }) => id === 'sign' || id === 'pays');
    for (const place of SEATS) {
      const head = layer.sprites.find(({ id }) => id === `player-${place}`)!;
      const box = boxAt(head, head.art.width, head.art.height);
      expect(Math.min(box.x, box.y, view.layout.width - box.x - box.width)).toBeGreaterThanOrEqual(0);
      for (const sign of signs) expect(overlap(box, sign.box)).toBeLessThan(0);
    }
  });

  test('the widest remark covers no cards, no bet and no sign', () => {
    const needed = layer.things.filter(({ id }) => !id.startsWith('player-'));
    for (const place of SEATS) {
      const { box } = remarkBubble(view, place, ['A very long remark', 'and what it means']).things[0]!;
      for (const thing of needed) expect(overlap(box, thing.box), `${place} ${thing.id}`).toBeLessThanOrEqual(0);
    }
  });
});

test('nobody reacts to a hand before the dealer has settled it', () => {
  for (const { state, move } of SETTLING) {
    const { view } = new PaiGowHarness(state);
    expect(reactionAt(view, move.place)).toBeUndefined();
  }
});

test('a player objects when a bet that did not lose is taken', () => {
  for (const { state, move } of SETTLING.filter((each) => each.move.type !== 'take'))
    expect(remarksAfter(state, { type: 'take', place: move.place })).toEqual(['wrongTake']);
});

test('a short pay is noticed only sometimes, and a slip in the player’s favour never', () => {
  const short = new Set<string>();
  for (const { state, move } of SETTLING) {
    const { place } = move;
    const { bet } = state.places[place]!.player!;
    expect(remarksAfter(state, { type: 'pay', place, sum: bet + 500 })).toEqual([]);
    if (move.type === 'take') expect(remarksAfter(state, { type: 'tie', place })).toEqual([]);
    if (move.type === 'pay') short.add(remarksAfter(state, { ...move, sum: move.sum - 100 }).join());
  }
  expect([...short].sort()).toEqual(['', 'short']);
});

test('a copy is disputed only where there is one', () => {
  const disputed = SETTLING.filter(({ state, move }) => remarksAfter(state, move).includes('copy'));
  expect(disputed.length).toBeGreaterThan(0);
  for (const { state, move } of disputed)
    expect(mainResults(state).find(({ place }) => place === move.place)?.reason).toContain('copy');
});

test('one player hurries a slow dealer, later with a coach, and never while the players are the slow ones', () => {
  const hurried = ({ view }: PaiGowHarness): number[] =>
    [0, 1, 2, 3].map((waited) => remarksIn({ ...view, waited }).length);
  expect(hurried(new PaiGowHarness(before('deal', { players: 6 })))).toEqual([0, 0, 1, 1]);
  expect(hurried(new PaiGowHarness(before('deal', { players: 6 })).coached())).toEqual([0, 0, 0, 1]);
  expect(hurried(new PaiGowHarness(started()))).toEqual([0, 0, 0, 0]);
});

test('a player reaches out when their own bet goes down, and not before', () => {
  const harness = new PaiGowHarness(started({ players: 6 }));
  const inOrder = harness.view.state.plan.players.toSorted((a, b) => a.betsIn - b.betsIn);
  for (const { place } of inOrder) {
    const was = harness.view.state;
    harness.send({ type: 'wait' });
    const heads = paiGowTable.cue(harness.view, was).effects.filter(({ hides }) => hides?.startsWith('player-'));
    expect(heads.map(({ hides }) => hides)).toEqual([`player-${place}`]);
  }
});

test('a seat shows the guest that it is given, whose signs show even on a phone', () => {
  const { view } = new PaiGowHarness(before('deal', { players: 6 }), [700, 335]);
  const given: TableView = { ...view, guests: [null, null, null, { look: youngLookOf(0), sign: 'drunk' }] };
  const { sprites } = paiGowTable.compose(given);
  const head = sprites.find(({ id }) => id === 'player-3')!;
  expect(head.art.key).toMatch(/young.*drunk/);
  expect(head.y).toBeGreaterThan(25);
  expect(sprites.filter(({ id }) => id.startsWith('drink-')).map(({ id }) => id)).toEqual(['drink-3']);
});
