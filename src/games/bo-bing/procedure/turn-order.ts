import { endsGame } from '../rules/throws';
import { goesClockwise, isTournament, secondsAllowed, skipsAfterOut } from './house';
import { prizesLeft, type BoBingState } from './state';
import { leader } from './zhuangyuan';

/** The player so many seats on: in the direction of play. */
export function seatsOn(state: BoBingState, from: number, steps: number): number {
  const seats = state.players.length;
  return (((from + (goesClockwise(state.house) ? -steps : steps)) % seats) + seats) % seats;
}

/** Whose turn comes next, whose turns are skipped on the way, and whether a new lap begins by then. */
export function nextTurn(state: BoBingState): { player: number; skipped: number[]; newLap: boolean } {
  const skipped: number[] = [];
  let newLap = false;
  for (let steps = 1; ; steps++) {
    const player = seatsOn(state, state.bowl?.player ?? 0, steps);
    const { forfeited, wentOut } = state.players[player] ?? {};
    newLap ||= player === state.first;
    if (forfeited) continue;
    if (!wentOut || !skipsAfterOut(state.house) || skipped.includes(player)) return { player, skipped, newLap };
    skipped.push(player);
  }
}

function timeIsUp(state: BoBingState): boolean {
  return state.seconds >= (secondsAllowed(state.house) ?? Infinity);
}

function endedBySixAlike({ house, bowl }: BoBingState): boolean {
  return bowl !== null && !bowl.dieOut && endsGame(bowl.faces, house);
}

/** What follows once a throw has been dealt with, and the reason. */
export function whatFollows(state: BoBingState): { next: 'turn' | 'throw-off' | 'end'; why: string } {
  if (endedBySixAlike(state)) return { next: 'end', why: 'six' };
  const gone = prizesLeft(state).length === 0;
  const held = gone && leader(state) !== null;
  if (timeIsUp(state)) return { next: held ? 'end' : 'throw-off', why: 'time' };
  if (!gone) return { next: 'turn', why: 'prizes' };
  if (!isTournament(state.house)) return held ? { next: 'end', why: 'won' } : { next: 'turn', why: 'unheld' };
  if (!nextTurn(state).newLap) return { next: 'turn', why: 'lap' };
  return held ? { next: 'end', why: 'lapDone' } : { next: 'throw-off', why: 'open' };
}

/** Everyone still in the game, from the first player on. */
export function lapOrder(state: BoBingState): number[] {
  return state.players
    .map((_, steps) => seatsOn(state, state.first ?? 0, steps))
    .filter((player) => !state.players[player]?.forfeited);
}
