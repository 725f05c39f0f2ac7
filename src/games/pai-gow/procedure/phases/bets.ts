import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { duty, needless, slip, speak, type Duty } from '../judge';
import { newPlayer, plannedAt, stakeOf } from '../players';
import type { PaiGowState } from '../state';

function anyoneBetting(state: PaiGowState): boolean {
  return state.places.some(({ player }) => player?.betting);
}

/** A seat whose circle holds something other than the bet that plays: one outside the limits, or one changed late. */
export function wrongBet(state: PaiGowState): { place: number; bet: number; stake: number } | null {
  for (const [place, { player }] of state.places.entries()) {
    if (!player || player.betting || player.result || player.bet === 0) continue;
    const stake = stakeOf(state, place);
    if (player.bet !== stake) return { place, bet: player.bet, stake };
  }
  return null;
}

/** A bet at a seat that had none is a `new` one, and any other is changed. */
function lateCase(stake: Cents): Facts {
  return stake === 0 ? { case: 'new' } : {};
}

export function checkBetsDown(state: PaiGowState): void {
  if (anyoneBetting(state)) slip(state, 'bets-not-down');
}

/** False when the floor stops the deal for a bet outside the limits. */
export function checkLimits(state: PaiGowState): boolean {
  const wrong = wrongBet(state);
  if (wrong) slip(state, 'bet-outside-limits', { ...wrong, ...state.house.limits });
  return !wrong;
}

/** Plays the seed's late bet, when its moment has come. */
export function changeBetLate(state: PaiGowState): void {
  const late = state.plan.lateBet;
  const spot = late?.after === state.delivered ? state.places[late.place] : null;
  if (!late || !spot) return;
  spot.player ??= newPlayer({ owner: late.by });
  spot.player.bet = late.to;
}

/** False when the floor stops the dealer for letting a changed bet stand. */
export function checkLateBet(state: PaiGowState): boolean {
  const wrong = wrongBet(state);
  if (wrong)
    slip(state, 'late-bet', { ...wrong, ...lateCase(wrong.stake), atStake: Math.abs(wrong.bet - wrong.stake) });
  return !wrong;
}

export function refuse(state: PaiGowState, place: number): void {
  const spot = state.places[place];
  if (!spot?.player || spot.player.bet === 0 || spot.player.result) return;
  const wrong = wrongBet(state);
  if (wrong?.place !== place) return needless(state, { case: 'refuse', place });
  speak(state, 'dealer', state.delivered > 0 ? 'refuseLate' : 'refuseLimits', state.house.limits);
  speak(state, spot.player.owner ?? place, 'sorry');
  spot.player.bet = wrong.stake;
  if (!plannedAt(state, place)) spot.player = null;
}

export function betsDuty(state: PaiGowState): Duty | null {
  const wrong = wrongBet(state);
  if (wrong) {
    const facts = { ...wrong, ...state.house.limits, ...lateCase(wrong.stake) };
    const moves = [{ type: 'refuse', place: wrong.place } as const];
    return state.delivered > 0 ? duty('deliver', 'late-bet', moves, facts) : duty('bets', 'limits', moves, facts);
  }
  return anyoneBetting(state) ? duty('bets', 'wait-for-bets', [{ type: 'wait' }], state.house.limits) : null;
}
