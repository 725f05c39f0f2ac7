import { describe, expect, test } from 'vitest';
import { playPerfectly } from '../../../../src/engine/round';
import { centre, overlap, shift } from '../../../../src/felt/geometry';
import { HOUSE_NAMES, HOUSES } from '../../../../src/games/bo-bing/procedure/house';
import { boBing, type BoBingMove } from '../../../../src/games/bo-bing/procedure/phases';
import { land } from '../../../../src/games/bo-bing/procedure/phases/rulings';
import type { Scenario } from '../../../../src/games/bo-bing/procedure/scenario';
import type { BoBingState } from '../../../../src/games/bo-bing/procedure/state';
import type { Draft } from '../../../../src/games/bo-bing/table/draft';
import type { Layout } from '../../../../src/games/bo-bing/table/layout';
import { boBingTable } from '../../../../src/games/bo-bing/table/scene/definition';
import { TableHarness, type Size } from '../../../felt/table-harness';
import '../../../../src/games/bo-bing/words/en';

const SIZES = [
  [1180, 670],
  [820, 968],
  [1024, 620],
  [1920, 930],
  [660, 336],
] as const;

function started(house: keyof typeof HOUSES, scenario: Partial<Scenario> = {}, seed: string = 'bench'): BoBingState {
  return boBing.start(HOUSES[house], { extent: 'short', events: 'quiet', ...scenario }, seed);
}

/** Every state of a perfect game with the move due in it. */
function moments(from: BoBingState): { state: BoBingState; move: BoBingMove; next: BoBingState }[] {
  let next = from;
  return playPerfectly(boBing, from).actions.map((action) => {
    const state = next;
    next = boBing.step(state, action);
    return { state, move: boBing.due(state)[0]!, next };
  });
}

class BoBingHarness extends TableHarness<BoBingState, BoBingMove, Layout, Draft> {
  constructor(state: BoBingState, size: Size = SIZES[0], kept?: unknown) {
    super(boBing, boBingTable, state, size, kept);
  }

  /** All that can be seen or heard read out. */
  get face(): string {
    return JSON.stringify([this.layer.sprites, this.layer.things]);
  }
}

describe.each(HOUSE_NAMES)('under the %s house', (house) => {
  const games = [
    ...SIZES.map((size, i) => ({ size, from: started(house, { events: 'busy', players: 2 + i * 2 }, `short-${i}`) })),
    { size: SIZES[1], from: started(house, { incidents: ['forfeit', 'no-zhuangyuan', 'time-up'] }) },
    { size: SIZES[0], from: started(house, { extent: 'full', events: 'busy', players: 12 }) },
  ];
  // Plain turns are much alike, so every fifth moment of them is enough.
  const plain = ({ move, state }: { move: BoBingMove; state: BoBingState }): boolean =>
    state.phase === 'play' && state.turn > 2 && ['pass', 'call', 'award'].includes(move.type);
  const all = games
    .flatMap(({ size, from }) => moments(from).map((moment) => ({ ...moment, size })))
    .filter((moment, i) => !plain(moment) || i % 5 === 0);
  const onTable = all.filter(({ move }) => move.type !== 'call' && move.type !== 'wait');

  test('following the ghost finger makes every due move', () => {
    for (const { state, move, size } of onTable) {
      const harness = new BoBingHarness(state, size);
      for (const stroke of boBingTable.demonstrate(harness.view, harness.layer, move)?.strokes ?? [])
        harness.stroke(stroke);
      if (harness.menu.length > 0) harness.choose(move.type);
      expect(harness.moves).toEqual([move]);
    }
    const types = new Set(onTable.map(({ move }) => move.type));
    expect(types.size).toBe(HOUSES[house].rules === 'tournament' ? 7 : 4);
  });

  test('taps and menus alone make every due move', () => {
    for (const { state, move, size } of onTable) {
      const harness = new BoBingHarness(state, size);
      harness.pick('player' in move ? `player-${move.player}` : 'gong');
      if ('player' in move) harness.choose(move.type === 'award' ? `award-${move.prize}` : move.type);
      expect(harness.moves).toEqual([move]);
    }
  });

  test('every move has a sound, except a turn not taken', () => {
    for (const { state, move, next } of all.filter((each) => each.move.type !== 'wait')) {
      const { sounds } = boBingTable.cue({ ...new BoBingHarness(next).view, move }, state);
      expect(sounds).toHaveLength(move.type === 'pass' && next.bowl?.faces.length === 0 ? 0 : 1);
    }
  });

  test('the table has words for all it shows, and never looks at what is due', () => {
    for (const { state } of all) {
      const blind = Object.defineProperty({ ...state }, 'memory', { get: () => expect.unreachable() });
      expect(new BoBingHarness(blind).face).not.toMatch(/boBing\.|\{\{|undefined|NaN/);
    }
  });
});

test.each(SIZES)('at %i by %i, everything is in view and no two things overlap, at any size of table', (...size) => {
  for (let players = 2; players <= 12; players++) {
    const { layer, view } = new BoBingHarness(
      started(players === 12 ? 'tournament' : 'traditional', { players }),
      size,
    );
    const things = layer.things.filter(({ id }) => id !== 'zhuangyuan');
    for (const [i, { id, box }] of things.entries()) {
      const margins = [box.x, box.y, view.layout.width - box.x - box.width, view.layout.height - box.y - box.height];
      expect(Math.min(...margins), id).toBeGreaterThanOrEqual(0);
      for (const other of things.slice(i + 1))
        expect(overlap(box, other.box), `${id} ${other.id}`).toBeLessThanOrEqual(0);
    }
  }
});

test('players are numbered counter-clockwise on the screen', () => {
  const harness = new BoBingHarness(started('tournament'));
  const { x, y } = harness.view.layout.bowl;
  const seats = Array.from({ length: 12 }, (_, i) => shift(centre(harness.thing(`player-${i}`).box), -x, -y));
  // The screen's y runs down, so a counter-clockwise step has a negative cross product.
  for (const [i, a] of seats.entries())
    expect(a.x * seats[(i + 1) % 12]!.y - a.y * seats[(i + 1) % 12]!.x).toBeLessThan(0);
});

test('a zhuangyuan is written up only once it has been called', () => {
  const [, call] = moments(started('traditional', { incidents: ['challenge'] }));
  const entries = (state: BoBingState): number =>
    new BoBingHarness(state).layer.sprites.filter(({ id }) => id.startsWith('entry')).length;
  expect(call?.move).toEqual({ type: 'call', call: 'zhuangyuan' });
  expect([entries(call!.state), entries(call!.next)]).toEqual([2, 3]);
  const thrower = new BoBingHarness(call!.state).thing(`player-${call!.state.bowl!.player}`);
  expect(thrower.label).not.toContain(call!.state.bowl!.faces.toSorted().join(', '));
});

test.each([
  ['tournament', 'Player 1: 4, 4, 4, 4, 4, 6. Player 1 · holder: 2, 3, 4, 4, 4, 4.'],
  ['traditional', 'Player 1 · holder: 4, 4, 4, 4, 4, 6. Player 1 · just thrown: 2, 3, 4, 4, 4, 4.'],
] as const)(
  'in a %s game, only the throw that counts is shown as the holder’s, once it is ruled on',
  (house, ruled) => {
    const from = started(house);
    const zhuangyuans = [{ faces: [4, 4, 4, 4, 4, 6], turn: -1 }];
    const players = from.players.map((player, i) => ({ ...player, zhuangyuans: i === 0 ? zhuangyuans : [] }));
    const thrown = { ...from, players, holder: 0, heldBy: -1, memory: { ...from.memory } };
    land(thrown, { player: 0, faces: [4, 4, 4, 4, 2, 3], dieOut: false, scatter: 0 });
    const called = boBing.step(thrown, { type: 'call', call: 'zhuangyuan', at: 0 });
    const board = (state: BoBingState): string => new BoBingHarness(state).thing('board').label;
    expect(board(called)).toContain('Player 1 · holder: 4, 4, 4, 4, 4, 6. Player 1 · just thrown');
    expect(board(boBing.step(called, { type: 'crown', player: 0, at: 0 }))).toContain(ruled);
  },
);

test('a thing put back, or dropped on bare cloth, makes no move', () => {
  const harness = new BoBingHarness(started('tournament'));
  const tray = centre(harness.thing('prize-sijin').box);
  harness.stroke([tray, shift(tray, -55, -20)]);
  harness.stroke([tray, harness.view.layout.bowl]);
  expect(harness.moves).toEqual([]);
});

test('the score sheet lists winners in order, shields the table, and does not outlast its moment', () => {
  const state = started('tournament');
  const harness = new BoBingHarness(state);
  harness.pick('sheet');
  const winners = state.wins.filter(({ prize }) => prize === 'erju').map(({ player }) => player + 1);
  expect(harness.layer.things.map(({ id }) => id)).toEqual(['sheet']);
  expect(harness.thing('sheet').label).toContain(`Erju: ${winners.join(', ')}.`);
  expect(boBingTable.readDraft(harness.view.draft, state)).toEqual(harness.view.draft);
  expect(boBingTable.readDraft(harness.view.draft, started('final', {}, 'other'))).toEqual({ sheetOpenAt: null });
});

test('a first player who has forfeited still marks where the lap begins', () => {
  const state = started('tournament');
  const players = state.players.map((player, i) => ({ ...player, forfeited: i === state.first }));
  const harness = new BoBingHarness({ ...state, players });
  expect(harness.thing(`player-${state.first}`).label).toMatch(/Forfeited\. Took the first turn\./);
  expect(harness.layer.sprites.find(({ id }) => id === `card-${state.first}-of-12`)?.art.key).toContain('First');
});
