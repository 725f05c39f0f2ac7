import type { Facts } from '../../../engine/phrase';
import { wasMissettled } from './phase';
import { isDragon } from './players';
import { mainResults, sideResults, type BetResult } from './results';
import { isBonus } from './side-bets';
import { DEALER, type PaiGowState } from './state';
import { isSettled } from './wagers';

/** One task at a seat: turn its hand up, or settle one of its bets. */
export interface SettlingTask {
  readonly kind: 'open' | 'settle';
  readonly result: BetResult;
  /** The rules give it no fixed turn, so it can never be out of order. */
  readonly free: boolean;
}

/** With a player banking, the losers always go first, so that the pool can pay the winners. */
export function settlingOrder(state: PaiGowState): 'in-turn' | 'losers-first' {
  return state.bank ? 'losers-first' : state.house.settling;
}

/** The tasks at the seats that are not yet done, in the house's order. */
export function tasksLeft(state: PaiGowState): SettlingTask[] {
  const losersFirst = settlingOrder(state) === 'losers-first';
  const sides = sideResults(state).filter((result) => !isSettled(state, result));
  const seats: SettlingTask[] = [];
  const winners: SettlingTask[] = [];
  const dragon: SettlingTask[] = [];
  for (const main of mainResults(state)) {
    const { place } = main;
    if (place === DEALER) continue;
    const second = isDragon(state, place);
    const folded = main.reason === 'fold';
    const atSeat = sides.filter((side) => side.place === place && !isBonus(side.wager));
    const waits = losersFirst && main.due === 'pay';
    const [opening, settling] = second ? [dragon, dragon] : [seats, waits ? winners : seats];
    const unsettled = !isSettled(state, main);
    if ((unsettled || atSeat.length > 0) && !folded && !state.places[place]?.hand?.open) {
      opening.push({ kind: 'open', result: main, free: !unsettled });
    }
    if (unsettled) settling.push({ kind: 'settle', result: main, free: folded || (losersFirst && main.due === 'tie') });
    for (const result of atSeat) settling.push({ kind: 'settle', result, free: folded || losersFirst });
  }
  const bonuses = sides
    .filter((side) => isBonus(side.wager))
    .map((result): SettlingTask => ({ kind: 'settle', result, free: false }));
  return [...seats, ...winners, ...bonuses, ...dragon];
}

/** Every bet that is still unsettled is one that the dealer tried, and was marked for. */
export function onlyMissettledLeft(state: PaiGowState): boolean {
  const left = [...mainResults(state), ...sideResults(state)].filter((result) => !isSettled(state, result));
  return left.length > 0 && left.every((result) => wasMissettled(state, result));
}

/** If this task is out of turn, the facts for its mark. */
export function outOfTurn(
  state: PaiGowState,
  kind: SettlingTask['kind'],
  place: number,
  wager: BetResult['wager'],
): Facts | null {
  const tasks = tasksLeft(state);
  const mine = tasks.find((task) => task.kind === kind && task.result.place === place && task.result.wager === wager);
  // A bonus comes after the last seat and the Dragon Hand comes last, so either may follow the other.
  const last = isBonus(wager) || isDragon(state, place);
  // A bet that was settled wrongly may be corrected at once or later, so it does not hold up the others.
  const hadTurn = (task: SettlingTask): boolean =>
    task.kind === 'settle' && task !== mine && wasMissettled(state, task.result);
  const first = tasks.find((task) => !task.free && !hadTurn(task) && !(last && isBonus(task.result.wager)));
  if (!mine || !first || mine.free || mine === first || (isBonus(wager) && isDragon(state, first.result.place)))
    return null;
  const side = wager !== 'main' || first.result.wager !== 'main';
  const order = side ? 'side' : isDragon(state, place) ? 'dragon' : settlingOrder(state);
  return { case: order, place, wager, due: first.result.place, dueWager: first.result.wager };
}
