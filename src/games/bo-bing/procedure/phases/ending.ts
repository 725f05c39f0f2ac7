import * as v from 'valibot';
import { total } from '../../../../engine/dice';
import { PRIZES, type Prize } from '../../rules/throws';
import { isTournament } from '../house';
import { defineMove, definePhase, judgeOf, playerSchema, speak, type DutyOf } from '../phase';
import { throwFewDice } from '../plan-turn';
import { CALLS, changePlayer, prizesLeft, type BoBingState } from '../state';
import { lapOrder, whatFollows } from '../turn-order';
import { callThrow, checkThrowDone } from './rulings';
import { firstTurn, laterTurn, openGame, turnsPhase } from './turns';

// The referee ends the game. A tournament may need a throw-off first, and has gifts and a winner afterwards.

const marks = {
  'wrong-gift': { severity: 'minor', then: 'stopped', step: 'end', criterion: null, skill: 'throw-off' },
  'wrong-winner': { severity: 'critical', then: 'stopped', step: 'end', criterion: 'winner', skill: 'throw-off' },
} as const;

const duties = {
  'throw-off': { step: 'end', words: 'throwOff', skill: 'throw-off' },
  'throw-off-pass': { step: 'throw-off', words: 'throwOffPass' },
  end: { step: 'end', words: 'end', skill: 'ending' },
  gift: { step: 'end', words: 'gift' },
  register: { step: 'end', words: 'register' },
  done: { step: 'end', words: 'done' },
} as const;

const { slip, duty } = judgeOf({ ...marks, ...turnsPhase.marks }, duties);

function nextInThrowOff(state: BoBingState): number | undefined {
  return lapOrder(state).find((player) => !state.players[player]?.throwOff);
}

function callThrowOff(state: BoBingState): void {
  if (state.phase === 'throw-off' || state.phase === 'ended' || !checkThrowDone(state)) return;
  const { next, why } = whatFollows(state);
  if (next === 'throw-off') state.phase = 'throw-off';
  else slip(state, 'wrong-end', { case: 'throw-off', next, why });
}

/** One prize each, the best to the highest total. The sort is stable, so the earlier thrower wins a tie. */
function shareOut(state: BoBingState): void {
  const thrown = (player: number): number => total(state.players[player]?.throwOff ?? []);
  const ranking = lapOrder(state).sort((a, b) => thrown(b) - thrown(a));
  if (state.holder === null) state.memory.crown = ranking.shift() ?? null;
  state.memory.awards = prizesLeft(state).flatMap((prize, i) =>
    ranking[i] === undefined ? [] : [{ prize, player: ranking[i] }],
  );
}

function passInThrowOff(state: BoBingState, player: number): void {
  const due = nextInThrowOff(state);
  if (due === undefined) {
    if (checkThrowDone(state)) slip(state, 'wrong-end', { case: 'played', next: 'end', why: 'thrownOff' });
    return;
  }
  if (player !== due)
    return slip(state, 'wrong-turn', { case: 'throw-off', player: player + 1, due: due + 1 }, { step: 'throw-off' });
  state.bowl = throwFewDice(state, player, 3);
  state.turn += 1;
  changePlayer(state, player, { throwOff: state.bowl.faces });
  if (nextInThrowOff(state) === undefined) shareOut(state);
}

function end(state: BoBingState): void {
  if (state.phase === 'ended' || !checkThrowDone(state)) return;
  const unfinished = nextInThrowOff(state) !== undefined;
  const { next, why } =
    state.phase === 'throw-off' ? { next: unfinished ? 'turn' : 'end', why: 'throwingOff' } : whatFollows(state);
  if (next !== 'end') return slip(state, 'wrong-end', { case: 'ended', next, why });
  state.phase = 'ended';
  state.complete = !isTournament(state.house);
  speak(state, 'dealer', 'ends', { player: (state.holder ?? 0) + 1 });
}

/**
 * The best prize that two players share, and which of them won it first. The referee is tested on this one prize only.
 */
export function giftRuling({ wins }: BoBingState): { prize: Prize; player: number } | undefined {
  const shared = PRIZES.find(
    (prize) => new Set(wins.filter((win) => win.prize === prize).map((win) => win.player)).size > 1,
  );
  return wins.find((win) => win.prize === shared);
}

function inviteToGift(state: BoBingState, player: number): void {
  const due = state.phase === 'ended' && state.firstPick === null ? giftRuling(state) : undefined;
  if (!due) return;
  if (player !== due.player)
    return slip(state, 'wrong-gift', { prize: due.prize, player: player + 1, due: due.player + 1 });
  state.firstPick = player;
}

function register(state: BoBingState, player: number): void {
  if (state.phase !== 'ended') return slip(state, 'wrong-winner', { case: 'early' });
  const gift = state.firstPick === null ? giftRuling(state) : undefined;
  if (gift) return slip(state, 'wrong-gift', { case: 'missed', prize: gift.prize, due: gift.player + 1 });
  if (player !== state.holder) return slip(state, 'wrong-winner', { player: player + 1, due: (state.holder ?? 0) + 1 });
  state.complete = true;
}

function pass(state: BoBingState, player: number): void {
  if (state.phase === 'ended') return;
  ({ seating: openGame, counting: firstTurn, play: laterTurn, 'throw-off': passInThrowOff })[state.phase](
    state,
    player,
  );
}

/** How many players have thrown in the throw-off. */
export function throwOffCount({ players }: BoBingState): number {
  return players.filter(({ throwOff }) => throwOff).length;
}

const moves = {
  /** Give a player the dice. They throw at once. */
  pass: defineMove({ player: playerSchema }, (state, { player }) => pass(state, player)),
  call: defineMove({ call: v.picklist(CALLS) }, (state, { call }) => {
    speak(state, 'dealer', 'call', { call });
    if (call === 'throw-off') callThrowOff(state);
    else callThrow(state, call);
  }),
  end: defineMove({}, end),
  /** After a tournament game, invite a player to pick a gift first. */
  gift: defineMove({ player: playerSchema }, (state, { player }) => inviteToGift(state, player)),
  /** Take the table's winner to be registered. */
  register: defineMove({ player: playerSchema }, (state, { player }) => register(state, player)),
};

type Duty = DutyOf<typeof moves>;

export const DONE: Duty = duty('done', []);

function due(state: BoBingState): Duty {
  if (state.phase === 'ended') {
    const gift = state.firstPick === null ? giftRuling(state) : undefined;
    if (gift) return duty('gift', [{ type: 'gift', player: gift.player }], { prize: gift.prize });
    return duty('register', [{ type: 'register', player: state.holder ?? 0 }]);
  }
  const player = state.phase === 'throw-off' ? nextInThrowOff(state) : undefined;
  if (player !== undefined) return duty('throw-off-pass', [{ type: 'pass', player }]);
  const { next, why } = state.phase === 'throw-off' ? { next: 'end', why: 'thrownOff' } : whatFollows(state);
  if (next === 'throw-off') return duty('throw-off', [{ type: 'call', call: 'throw-off' }], { why });
  return duty('end', [{ type: 'end' }], { why });
}

export const endingPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { 'throw-off': { notStarted: (state) => throwOffCount(state) === 0 }, end: {} },
});
