import { duty, needless, slip, speak, type Duty } from './judge';
import type { PlannedPlayer } from './plan';
import type { PaiGowState } from './state';

function anyoneBetting(state: PaiGowState): boolean {
  return state.places.some(({ player }) => player?.betting);
}

/** A player whose circle holds something other than the bet that plays: one outside the limits, or one changed late. */
export function wrongBet(state: PaiGowState): PlannedPlayer | undefined {
  return state.plan.players.find(({ place, stake }) => {
    const player = state.places[place]?.player;
    return player && !player.betting && player.result === null && player.bet !== stake;
  });
}

export function checkBetsDown(state: PaiGowState): void {
  if (anyoneBetting(state)) slip(state, 'bets-not-down');
}

/** The first card closes the betting. False when the floor stops the deal for a bet outside the limits. */
export function closeBetting(state: PaiGowState): boolean {
  checkBetsDown(state);
  const wrong = wrongBet(state);
  if (wrong) {
    slip(state, 'bet-outside-limits', { place: wrong.place, bet: wrong.offered, ...state.house.limits });
    return false;
  }
  for (const { place, stake } of state.plan.players) {
    const player = state.places[place]?.player;
    if (player?.betting) Object.assign(player, { betting: false, bet: stake });
  }
  return true;
}

/** Plays the seed's late bet, when its moment has come. */
export function changeBetLate(state: PaiGowState): void {
  const late = state.plan.lateBet;
  const player = late?.after === state.delivered ? state.places[late.place]?.player : null;
  if (late && player) player.bet = late.to;
}

/** False when the floor stops the dealer for letting a changed bet stand. */
export function checkLateBet(state: PaiGowState): boolean {
  const wrong = wrongBet(state);
  if (!wrong) return true;
  const bet = state.places[wrong.place]?.player?.bet ?? 0;
  slip(state, 'late-bet', { place: wrong.place, bet, stake: wrong.stake });
  return false;
}

export function refuse(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  if (!player || player.betting || player.result) return;
  const wrong = wrongBet(state);
  if (wrong?.place !== place) return needless(state, { case: 'refuse', place });
  player.bet = wrong.stake;
  speak(state, 'dealer', state.delivered > 0 ? 'refuseLate' : 'refuseLimits', state.house.limits);
  speak(state, place, 'sorry');
}

export function betsDuty(state: PaiGowState): Duty | null {
  const wrong = wrongBet(state);
  if (wrong) {
    const facts = { place: wrong.place, stake: wrong.stake, ...state.house.limits };
    const moves = [{ type: 'refuse', place: wrong.place } as const];
    return state.delivered > 0 ? duty('deliver', 'lateBet', moves, facts) : duty('bets', 'limits', moves, facts);
  }
  return anyoneBetting(state) ? duty('bets', 'waitForBets', [{ type: 'wait' }], state.house.limits) : null;
}
