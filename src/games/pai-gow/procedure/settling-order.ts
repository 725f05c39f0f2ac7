import type { Facts } from '../../../engine/phrase';
import { wasMissettled } from './phase';
import { isDragon } from './players';
import { mainResults, type BetResult } from './results';
import { earnsEnvy, holdsEnvyHand, isBonus, needsSeatsCards, sideResults } from './side-bets';
import { DEALER, SEATS, type PaiGowState } from './state';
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

/** Whether a seat has to wait for the others, so that its hand is still in view when Envy is paid. */
export function waitsForEnvy(state: PaiGowState, place: number): boolean {
  return holdsEnvyHand(state, place) && !isDragon(state, place) && SEATS.some((seat) => earnsEnvy(state, seat));
}

/** The tasks at the seats that are not yet done, in the house's order. */
export function tasksLeft(state: PaiGowState): SettlingTask[] {
  const losersFirst = settlingOrder(state) === 'losers-first';
  const sides = sideResults(state).filter((result) => !isSettled(state, result));
  const seats: SettlingTask[] = [];
  const winners: SettlingTask[] = [];
  const envied: SettlingTask[] = [];
  const dragon: SettlingTask[] = [];
  for (const main of mainResults(state)) {
    const { place } = main;
    if (place === DEALER) continue;
    const second = isDragon(state, place);
    const folded = main.reason === 'fold';
    const atSeat = sides.filter((side) => side.place === place && !isBonus(side.wager));
    const waits = losersFirst && main.due === 'pay';
    const held = waitsForEnvy(state, place);
    const [opening, settling] = second ? [dragon, dragon] : [seats, held ? envied : waits ? winners : seats];
    // With no Envy button out, nothing hangs on whether a big hand waits.
    const anyTime = folded || (!held && !second && holdsEnvyHand(state, place));
    const unsettled = !isSettled(state, main);
    if (
      (unsettled || atSeat.some(({ wager }) => needsSeatsCards(state, wager))) &&
      !folded &&
      !state.places[place]?.hand?.open
    ) {
      opening.push({ kind: 'open', result: main, free: !unsettled });
    }
    if (unsettled)
      settling.push({ kind: 'settle', result: main, free: anyTime || (losersFirst && !held && main.due === 'tie') });
    for (const result of atSeat) {
      // Bets on the dealer's cards are all decided at once, so a dealer may clear them in one sweep.
      const free = anyTime || (losersFirst && !held) || !needsSeatsCards(state, result.wager);
      settling.push({ kind: 'settle', result, free });
    }
  }
  const bonuses = sides
    .filter((side) => isBonus(side.wager))
    .map((result): SettlingTask => ({ kind: 'settle', result, free: false }));
  return [...seats, ...winners, ...envied, ...bonuses, ...dragon];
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
  const atOneSeat = place === first.result.place && !isBonus(wager);
  // No rule orders the side bets of one seat.
  if (atOneSeat && wager !== 'main' && first.result.wager !== 'main') return null;
  const early = kind === 'settle' && !isBonus(wager) && !atOneSeat && waitsForEnvy(state, place);
  const side = (wager !== 'main' || first.result.wager !== 'main') && (state.house.sideBets ? 'listed' : 'side');
  const order =
    early && !waitsForEnvy(state, first.result.place)
      ? 'envy-waits'
      : side
        ? side
        : isDragon(state, place)
          ? 'dragon'
          : settlingOrder(state);
  return { case: order, place, wager, due: first.result.place, dueWager: first.result.wager };
}
