import { total } from '../../../../engine/dice';
import { PRIZES, type Prize } from '../../rules/throws';
import { isTournament } from '../house';
import { fewDice } from '../luck';
import { duty, slip, speak, type Duty } from '../marks';
import { lapOrder, whatFollows } from '../order';
import { checkThrowDone } from './rulings';
import { changePlayer, prizesLeft, type BoBingState } from '../state';

function nextInThrowOff(state: BoBingState): number | undefined {
  return lapOrder(state).find((player) => !state.players[player]?.throwOff);
}

export function callThrowOff(state: BoBingState): void {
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

export function passInThrowOff(state: BoBingState, player: number): void {
  const due = nextInThrowOff(state);
  if (due === undefined) {
    if (checkThrowDone(state)) slip(state, 'wrong-end', { case: 'played', next: 'end', why: 'thrownOff' });
    return;
  }
  if (player !== due)
    return slip(state, 'wrong-turn', { case: 'throw-off', player: player + 1, due: due + 1 }, 'throw-off');
  state.bowl = fewDice(state, player, 3);
  state.turn += 1;
  changePlayer(state, player, { throwOff: state.bowl.faces });
  if (nextInThrowOff(state) === undefined) shareOut(state);
}

export function end(state: BoBingState): void {
  if (state.phase === 'ended' || !checkThrowDone(state)) return;
  const unfinished = nextInThrowOff(state) !== undefined;
  const { next, why } =
    state.phase === 'throw-off' ? { next: unfinished ? 'turn' : 'end', why: 'throwingOff' } : whatFollows(state);
  if (next !== 'end') return slip(state, 'wrong-end', { case: 'ended', next, why });
  state.phase = 'ended';
  state.complete = !isTournament(state.house);
  speak(state, 'dealer', 'ends', { player: (state.holder ?? 0) + 1 });
}

/** The best prize that two players share, and which of them won it first. One such ruling stands for all five. */
export function giftRuling({ wins }: BoBingState): { prize: Prize; player: number } | undefined {
  const shared = PRIZES.find(
    (prize) => new Set(wins.filter((win) => win.prize === prize).map((win) => win.player)).size > 1,
  );
  return wins.find((win) => win.prize === shared);
}

export function inviteToGift(state: BoBingState, player: number): void {
  const due = state.phase === 'ended' && state.firstPick === null ? giftRuling(state) : undefined;
  if (!due) return;
  if (player !== due.player)
    return slip(state, 'wrong-gift', { prize: due.prize, player: player + 1, due: due.player + 1 });
  state.firstPick = player;
}

export function register(state: BoBingState, player: number): void {
  if (state.phase !== 'ended') return slip(state, 'wrong-winner', { case: 'early' });
  const gift = state.firstPick === null ? giftRuling(state) : undefined;
  if (gift) return slip(state, 'wrong-gift', { case: 'missed', prize: gift.prize, due: gift.player + 1 });
  if (player !== state.holder) return slip(state, 'wrong-winner', { player: player + 1, due: (state.holder ?? 0) + 1 });
  state.complete = true;
}

export function endingDuty(state: BoBingState): Duty {
  if (state.complete) return duty('end', 'done', []);
  if (state.phase === 'ended') {
    const gift = state.firstPick === null ? giftRuling(state) : undefined;
    if (gift) return duty('end', 'gift', [{ type: 'gift', player: gift.player }], { prize: gift.prize });
    return duty('end', 'register', [{ type: 'register', player: state.holder ?? 0 }]);
  }
  const player = state.phase === 'throw-off' ? nextInThrowOff(state) : undefined;
  if (player !== undefined) return duty('throw-off', 'throw-off-pass', [{ type: 'pass', player }]);
  const { next, why } = state.phase === 'throw-off' ? { next: 'end', why: 'thrownOff' } : whatFollows(state);
  if (next === 'throw-off') return duty('end', 'throw-off', [{ type: 'call', call: 'throw-off' }], { why });
  return duty('end', 'end', [{ type: 'end' }], { why });
}
