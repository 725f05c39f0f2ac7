import type { Cents } from '../../../../engine/money';
import { limitOf } from '../../rules/pay-table';
import { spotOf } from '../../rules/spots';
import { pressesDue } from '../house';
import { duty, slip, slipAgain, speak, wasMarked, type Duty } from '../marks';
import { spotFacts } from '../spot-facts';
import { betAt, replaceBet, type Bet, type Request, type SicBoState } from '../state';

export function openBetting(state: SicBoState): void {
  const { dome, memory } = state;
  const due = pressesDue(state.house);
  if (dome.presses < due) slip(state, 'too-few-presses', { count: dome.presses }, { of: dome.throws });
  state.betting = 'open';
  memory.signAt = null;
  memory.openedAt = state.clock;
  memory.rang = false;
  memory.openingCalled = false;
  const { request } = state.plan;
  const asker = request && dome.throws > 0 ? betAt(state, request.spot) : undefined;
  if (!request || !asker) return;
  state.request = request;
  speak(state, asker.player, request.kind);
}

export function callBetsOpen(state: SicBoState): void {
  if (state.betting === 'stopped') slipAgain(state, 'needless-call', { case: 'place-bets' });
  else if (state.dome.throw !== 'hidden') slip(state, 'opened-early');
  else if (state.betting === 'closed') openBetting(state);
}

/**
 * Puts down the planned bets whose time has come, or all of them once the betting is stopped. Those that land as the
 * lid comes off are within their limits, since the dealer has no chance to check them.
 */
export function placeBets(state: SicBoState, unchecked: boolean = false): void {
  const { memory, plan } = state;
  for (const { spot, player, sum, offered, after } of plan.bets.slice(memory.placed)) {
    const at = (memory.openedAt ?? 0) + after;
    if (state.betting === 'open' && at > state.clock) {
      state.wakeAt = at;
      break;
    }
    state.bets = [...state.bets, { spot, player, sum: unchecked ? sum : offered, paid: 0 }];
    memory.placed += 1;
  }
  state.stillBetting = [...new Set(plan.bets.slice(memory.placed).map((bet) => bet.player))];
}

function limitOn(state: SicBoState, spot: string): Cents {
  return limitOf(state.house.pays, spotOf(spot));
}

/** The bets that may not stand: those over their limit, and those made after the bell. */
function wrongBets(state: SicBoState): Bet[] {
  return state.bets.filter((bet) => bet.afterBell ?? bet.sum > limitOn(state, bet.spot));
}

function isAllowed(state: SicBoState, request: Request): boolean {
  return state.house.voidRule === '2006' || request.kind === 'move';
}

function answer(state: SicBoState, request: Request, allows: boolean): void {
  const facts = { ...spotFacts(request.spot), asks: request.kind, rule: state.house.voidRule };
  if (allows !== isAllowed(state, request))
    return slip(state, 'void-rule', { ...facts, case: allows ? 'allowed' : 'refused' });
  if (allows) replaceBet(state, request.spot, request.to.sum > 0 ? request.to : null);
  state.request = null;
  speak(state, 'dealer', allows ? 'allowed' : 'mustStay');
}

export function allow(state: SicBoState, spot: string): void {
  if (state.request?.spot === spot) answer(state, state.request, true);
}

export function refuse(state: SicBoState, spot: string): void {
  const wrong = wrongBets(state).find((bet) => bet.spot === spot);
  if (!betAt(state, spot)) return;
  if (state.request?.spot === spot) return answer(state, state.request, false);
  if (!wrong) return slipAgain(state, 'needless-call', { ...spotFacts(spot), case: 'refuse' });
  const limit = limitOn(state, spot);
  replaceBet(state, spot, wrong.afterBell ? null : { sum: limit });
  speak(state, 'dealer', wrong.afterBell ? 'tooLate' : 'overLimit', { limit });
}

/** False when the floor stops the dealer for letting a bet stand, or for leaving a request unanswered. */
export function checkBets(state: SicBoState): boolean {
  const { request } = state;
  const [wrong] = wrongBets(state);
  if (request) slip(state, 'void-rule', { ...spotFacts(request.spot), case: 'ignored', rule: state.house.voidRule });
  if (request || !wrong) return !request;
  const { sum } = wrong;
  const limit = limitOn(state, wrong.spot);
  slip(state, wrong.afterBell ? 'late-bet' : 'over-limit', {
    ...spotFacts(wrong.spot),
    sum,
    limit,
    atStake: wrong.afterBell ? sum : sum - limit,
  });
  return false;
}

export function stopBetting(state: SicBoState, unchecked: boolean = false): void {
  state.betting = 'stopped';
  placeBets(state, unchecked);
}

export function ringBell(state: SicBoState): void {
  if (state.betting === 'closed') return slipAgain(state, 'needless-call', { case: 'bell' });
  state.memory.rang = true;
  if (state.betting === 'stopped' || !checkBets(state)) return;
  stopBetting(state);
  const late = state.dome.throws === 0 ? state.plan.lateBet : null;
  if (late) state.bets = [...state.bets, { ...late, afterBell: true }];
}

/** The lid came off without the call, and was marked for that. Making the call late is no second slip. */
function makesUpOpening(state: SicBoState): boolean {
  const { dome, memory, lit } = state;
  const marked = wasMarked(state, 'call-missed', dome.throws - 1) || wasMarked(state, 'no-bell', dome.throws - 1);
  return marked && dome.throw === 'shown' && !memory.openingCalled && !lit;
}

/** The call counts only once the bell has stopped the bets. */
export function callOpening(state: SicBoState): void {
  if (makesUpOpening(state)) return;
  if (state.betting === 'closed' || state.dome.throw !== 'hidden')
    return slipAgain(state, 'needless-call', { case: 'opening' });
  if (state.betting === 'open') {
    if (!checkBets(state)) return;
    if (!state.memory.rang) slip(state, 'no-bell', {}, { of: state.dome.throws });
    stopBetting(state);
  }
  state.memory.openingCalled = true;
}

export function bettingDuty(state: SicBoState): Duty | null {
  const { request, memory, betting, house } = state;
  if (state.dome.throw !== 'hidden') return null;
  if (betting === 'closed') {
    const automatic = house.sign === 'automatic';
    return automatic
      ? duty('open', 'sign-lights', [{ type: 'wait' }])
      : duty('open', 'open-betting', [{ type: 'call', call: 'place-bets' }]);
  }
  if (request) {
    const type = isAllowed(state, request) ? 'allow' : 'refuse';
    const facts = { ...spotFacts(request.spot), rule: house.voidRule, case: type };
    return duty('limits', 'request', [{ type, spot: request.spot }], facts);
  }
  if (state.stillBetting.length > 0) return duty('limits', 'wait-for-bets', [{ type: 'wait' }]);
  const [wrong] = wrongBets(state);
  if (wrong) {
    const { spot, afterBell: late } = wrong;
    const facts = { ...spotFacts(spot), limit: limitOn(state, spot) };
    return duty(late ? 'bell' : 'limits', late ? 'late-bet' : 'over-limit', [{ type: 'refuse', spot }], facts);
  }
  if (betting === 'open') return duty('bell', 'bell', [{ type: 'bell' }]);
  if (!memory.openingCalled) return duty('bell', 'call-opening', [{ type: 'call', call: 'opening' }]);
  return duty('read', 'lift-lid', [{ type: 'lift-lid' }]);
}
