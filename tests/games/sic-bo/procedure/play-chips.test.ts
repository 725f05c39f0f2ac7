import fc from 'fast-check';
import { expect, test } from 'vitest';
import { timesShown } from '../../../../src/engine/dice';
import { CHIPS } from '../../../../src/engine/money';
import { HOUSES } from '../../../../src/games/sic-bo/procedure/house';
import {
  play,
  sitDown,
  staked,
  STARTING_BALANCE,
  type PlayerMove,
} from '../../../../src/games/sic-bo/procedure/play-chips';
import { FACES, SPOT_IDS } from '../../../../src/games/sic-bo/rules/spots';

const fresh = sitDown(HOUSES.online, 'player');
const add = (spot: string, chip: number): PlayerMove => ({ type: 'add', spot, chip });
const after = (...moves: PlayerMove[]) => moves.reduce(play, fresh);

test('the last chip down is the first off, and Clear returns the rest', () => {
  const state = after(add('big', 500), add('big', 100), { type: 'remove', spot: 'big' });
  expect(state).toMatchObject({ stakes: { big: [500] }, balance: STARTING_BALANCE - 500 });
  expect(play(state, { type: 'clear' })).toMatchObject({ stakes: {}, balance: STARTING_BALANCE });
});

test('a chip over the limit or the balance is refused', () => {
  const ten = [add('triple-111', 500), add('triple-111', 500)];
  expect(after(...ten, add('triple-111', 25))).toMatchObject({ refused: 'limit', balance: STARTING_BALANCE - 1000 });
  expect(play({ ...fresh, balance: 100 }, add('big', 500))).toMatchObject({ refused: 'balance', balance: 100 });
});

test('Spin needs a bet, pays the odds and returns winning stakes; Re-Bet puts the same bets down', () => {
  expect(after({ type: 'spin' }).outcome).toBeNull();
  const before = after(...FACES.map((face) => add(`single-${face}`, 100)));
  const spun = play(before, { type: 'spin' });
  const back = FACES.map((face) => [0, 200, 300, 1100][timesShown(spun.outcome!.dice.faces, face)]!);
  expect(spun.balance).toBe(STARTING_BALANCE - 600 + back.reduce((sum, each) => sum + each));
  expect(play(spun, { type: 're-bet' })).toMatchObject({ stakes: before.stakes, balance: spun.balance - 600 });
});

test('money changes only by a spin’s result, and is never owed', () => {
  const spot = fc.constantFrom(...SPOT_IDS.slice(0, 14));
  const move = fc.oneof(
    fc.record({ type: fc.constant('add' as const), spot, chip: fc.constantFrom(...CHIPS) }),
    fc.record({ type: fc.constant('remove' as const), spot }),
    fc.record({ type: fc.constantFrom('spin' as const, 're-bet' as const, 'clear' as const) }),
  );
  fc.assert(
    fc.property(fc.array(move, { maxLength: 80, size: 'max' }), (moves) => {
      moves.reduce((state, each) => {
        const next = play(state, each);
        const gained = next.spins > state.spins ? next.outcome!.net : 0;
        expect(next.balance + staked(next.stakes)).toBe(state.balance + staked(state.stakes) + gained);
        expect(next.balance).toBeGreaterThanOrEqual(0);
        return next;
      }, fresh);
    }),
    { seed: 1 },
  );
});
