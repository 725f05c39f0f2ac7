import type { Cents } from '../../../engine/money';
import { isDead, toHolder } from './clearing';
import { duty, slip, speak, type Duty } from './judge';
import type { PaiGowMove } from './moves';
import { comparisonFacts, resultFacts, results, type Result, type Settlement } from './results';
import { DEALER, SEATS, type PaiGowState } from './state';

/** One thing to do at a seat: turn its hand up, or settle its bet. */
interface Job {
  readonly kind: 'open' | 'settle';
  readonly result: Result;
}

/** The jobs not yet done, in the house's order. */
function jobsLeft(state: PaiGowState): Job[] {
  const unsettled = results(state).filter(({ place }) => !state.places[place]?.player?.result);
  const paidLast = (result: Result): boolean => state.house.settling === 'losers-first' && result.due === 'pay';
  const firstRound = unsettled.flatMap((result): Job[] => [
    ...(state.places[result.place]?.hand?.open ? [] : [{ kind: 'open', result } as const]),
    ...(paidLast(result) ? [] : [{ kind: 'settle', result } as const]),
  ]);
  return [...firstRound, ...unsettled.filter(paidLast).map((result): Job => ({ kind: 'settle', result }))];
}

function checkOrder(state: PaiGowState, kind: Job['kind'], place: number): void {
  // Where the losers go first, nothing hangs on when a push is declared.
  const free = (job: Job): boolean =>
    state.house.settling === 'losers-first' && job.kind === 'settle' && job.result.due === 'tie';
  const jobs = jobsLeft(state);
  const mine = jobs.find((job) => job.kind === kind && job.result.place === place);
  const first = jobs.find((job) => !free(job));
  if (!mine || !first || free(mine) || mine === first) return;
  slip(state, 'settle-order', { case: state.house.settling, place, due: first.result.place });
}

function owing(state: PaiGowState): Result | undefined {
  return results(state).find(({ place }) => state.places[place]?.player?.owes);
}

/** False when the floor stops the dealer for moving on from a full pay without its commission. */
function checkCommission(state: PaiGowState): boolean {
  const result = owing(state);
  if (result) slip(state, 'wrong-pay', { ...resultFacts(state, result), case: 'missed' }, { of: result.place });
  return !result;
}

export function openSeat(state: PaiGowState, place: number): void {
  const hand = state.places[place]?.hand;
  if (!hand) return;
  if (isDead(state, place)) return slip(state, 'dead-hand', { case: 'opened', place }, { of: 'opened' });
  if (!state.places[DEALER]?.hand?.setting) {
    return slip(state, 'opened-early', { case: 'player', place }, { of: 'player' });
  }
  if (!hand.open) {
    if (!checkCommission(state)) return;
    checkOrder(state, 'open', place);
  }
  hand.open = true;
  state.showing = place;
}

export function settle(state: PaiGowState, did: Settlement, place: number, sum: Cents = 0): void {
  const { player, hand } = state.places[place] ?? {};
  if (!player || player.betting || player.result) return;
  const result = results(state).find((each) => each.place === place);
  if (!result || !hand?.open) return slip(state, 'wrong-result', { case: 'unopened', did, place }, { of: place });
  if (!checkCommission(state)) return;
  state.showing = place;
  const facts = resultFacts(state, result);
  if (did !== result.due) {
    return slip(state, 'wrong-result', { ...facts, ...comparisonFacts(state, place), did }, { of: place });
  }
  if (did === 'pay' && sum !== result.bet && sum !== result.bet - result.commission) {
    return slip(state, 'wrong-pay', { ...facts, sum }, { of: place });
  }
  checkOrder(state, 'settle', place);
  if (did === 'take') {
    state.rack += player.bet;
    Object.assign(player, { result: 'taken', bet: 0 });
  } else if (did === 'pay') {
    state.rack -= sum;
    Object.assign(player, { result: 'paid', paid: sum, owes: sum - (result.bet - result.commission) });
  } else {
    player.result = 'tied';
    speak(state, 'dealer', 'push');
  }
}

export function collectCommission(state: PaiGowState, place: number, sum: Cents): void {
  const player = state.places[place]?.player;
  if (!player || player.betting || sum === 0) return;
  if (player.owes === 0) return slip(state, 'wrong-pay', { case: 'unowed', place, sum }, { of: place });
  if (sum !== player.owes) {
    const facts = { case: 'commission', place, sum, commission: player.owes, bet: player.bet };
    return slip(state, 'wrong-pay', { ...facts, percent: state.house.commission.percent }, { of: place });
  }
  state.rack += sum;
  player.paid -= sum;
  player.owes = 0;
}

export function gather(state: PaiGowState): void {
  if (state.delivered === 0 || !checkCommission(state)) return;
  const place = SEATS.find((seat) => state.places[seat]?.player?.result === null);
  if (place !== undefined) return slip(state, 'wrong-result', { case: 'unsettled', place }, { of: 'gather' });
  for (const each of [DEALER, ...SEATS]) toHolder(state, each);
  state.holder += state.deck.cards;
  Object.assign(state.deck, { cards: 0, at: 'holder' });
  state.complete = true;
}

function settleMoves({ due, place, bet, commission }: Result): PaiGowMove[] {
  if (due !== 'pay') return [{ type: due, place }];
  return [...new Set([bet - commission, bet])].map((sum) => ({ type: 'pay', place, sum }));
}

export function settlingDuty(state: PaiGowState): Duty {
  const owed = owing(state);
  if (owed) {
    const move = { type: 'commission', place: owed.place, sum: owed.commission } as const;
    return duty('settle', 'commission', [move], resultFacts(state, owed));
  }
  const jobs = jobsLeft(state);
  // A hand opened out of turn is finished before going back.
  const showing = jobs.find(({ result }) => state.house.settling === 'in-turn' && result.place === state.showing);
  const job = showing ?? jobs[0];
  if (!job) return duty('gather', 'gather', [{ type: 'gather' }]);
  const { place, due } = job.result;
  if (job.kind === 'open' || state.showing !== place) {
    const advice = job.kind === 'open' ? 'openSeat' : 'backToSeat';
    return duty('settle', advice, [{ type: 'open', place }], { case: state.house.settling, place });
  }
  return duty('settle', 'settle', settleMoves(job.result), { ...resultFacts(state, job.result), case: due });
}
