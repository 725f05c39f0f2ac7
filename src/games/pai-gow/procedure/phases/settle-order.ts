import { slip, wasMissettled } from '../judge';
import { isDragon } from '../players';
import { results, sideResults, type BetResult } from '../results';
import { DEALER, type PaiGowState } from '../state';
import { isSettled } from '../wagers';

/** One thing to do at a seat: turn its hand up, or settle one of its bets. */
export interface Job {
  readonly kind: 'open' | 'settle';
  readonly result: BetResult;
  /** The rules fix no turn for it, so doing it sooner or later is no slip. */
  readonly free: boolean;
}

/** With a player banking, the losers always go first, so that the pool can pay the winners. */
export function settlingOrder(state: PaiGowState): 'in-turn' | 'losers-first' {
  return state.bank ? 'losers-first' : state.house.settling;
}

/** The jobs at the seats not yet done, in the house's order. */
export function jobsLeft(state: PaiGowState): Job[] {
  const losersFirst = settlingOrder(state) === 'losers-first';
  const sides = sideResults(state).filter((result) => !isSettled(state, result));
  const seats: Job[] = [];
  const winners: Job[] = [];
  const dragon: Job[] = [];
  for (const main of results(state)) {
    const { place } = main;
    if (place === DEALER) continue;
    const second = isDragon(state, place);
    const folded = main.reason === 'fold';
    const fortune = sides.find((side) => side.place === place && side.wager === 'fortune');
    const waits = losersFirst && main.due === 'pay';
    const [opening, settling] = second ? [dragon, dragon] : [seats, waits ? winners : seats];
    const unsettled = !isSettled(state, main);
    if ((unsettled || fortune) && !folded && !state.places[place]?.hand?.open) {
      opening.push({ kind: 'open', result: main, free: !unsettled });
    }
    if (unsettled) settling.push({ kind: 'settle', result: main, free: folded || (losersFirst && main.due === 'tie') });
    if (fortune) settling.push({ kind: 'settle', result: fortune, free: folded || losersFirst });
  }
  const envies = sides
    .filter((side) => side.wager === 'envy')
    .map((result): Job => ({ kind: 'settle', result, free: false }));
  return [...seats, ...winners, ...envies, ...dragon];
}

/** Every bet that is still unsettled is one that the dealer tried, and was marked for. */
export function onlyMissettledLeft(state: PaiGowState): boolean {
  const left = [...results(state), ...sideResults(state)].filter((result) => !isSettled(state, result));
  return left.length > 0 && left.every((result) => wasMissettled(state, result));
}

export function checkOrder(state: PaiGowState, kind: Job['kind'], place: number, wager: BetResult['wager']): void {
  const jobs = jobsLeft(state);
  const mine = jobs.find((job) => job.kind === kind && job.result.place === place && job.result.wager === wager);
  // Envy comes after the last seat and the Dragon Hand comes last, so either may follow the other.
  const last = wager === 'envy' || isDragon(state, place);
  // A bet that was settled wrongly has had its turn, and may be put right at once or later.
  const hadTurn = (job: Job): boolean => job.kind === 'settle' && job !== mine && wasMissettled(state, job.result);
  const first = jobs.find((job) => !job.free && !hadTurn(job) && !(last && job.result.wager === 'envy'));
  if (!mine || !first || mine.free || mine === first || (wager === 'envy' && isDragon(state, first.result.place)))
    return;
  const side = wager !== 'main' || first.result.wager !== 'main';
  const order = side ? 'side' : isDragon(state, place) ? 'dragon' : settlingOrder(state);
  slip(state, 'settle-order', { case: order, place, wager, due: first.result.place, dueWager: first.result.wager });
}
