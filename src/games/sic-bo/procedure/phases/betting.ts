import * as v from 'valibot';
import type { Cents } from '../../../../engine/money';
import { timeHasCome } from '../../../../engine/procedure';
import { largestBet, limitOf } from '../../rules/pay-table';
import { spotOf } from '../../rules/spots';
import { pressesDue } from '../house';
import { CALL_MARKS, CALLS, defineMove, definePhase, judgeOf, speak, spotSchema, type DutyOf } from '../phase';
import { spotFacts } from '../spot-facts';
import { betAt, replaceBet, type Bet, type Request, type SicBoState } from '../state';
import { checkBetsHandled, handlingDuty, type HandlingDuty } from './handling';
import { callVoid } from './result';

// The dealer opens the betting, checks the bets, stops them with the bell, and lifts the lid.

const marks = {
  ...CALL_MARKS,
  'too-few-presses': { severity: 'major', then: 'stands', step: 'shake', criterion: 'shake', skill: 'shake' },
  'opened-early': { severity: 'critical', then: 'stopped', step: 'open', criterion: 'open', skill: 'shake' },
  'over-limit': { severity: 'major', then: 'stopped', step: 'limits', criterion: 'over-limit', skill: 'betting' },
  'void-rule': { severity: 'major', then: 'stopped', step: 'limits', criterion: 'void-request', skill: 'void' },
  'no-bell': { severity: 'major', then: 'stands', step: 'bell', criterion: 'bell', skill: 'betting' },
  'late-bet': { severity: 'critical', then: 'stopped', step: 'bell', criterion: 'late-bet', skill: 'betting' },
  'lid-early': { severity: 'critical', then: 'stopped', step: 'open', criterion: 'open', skill: 'betting' },
} as const;

const duties = {
  'sign-lights': { step: 'open', words: 'signLights' },
  'open-betting': { step: 'open', words: 'openBetting' },
  request: { step: 'limits', words: 'request', skill: 'void' },
  'wait-for-bets': { step: 'limits', words: 'waitForBets' },
  'over-limit': { step: 'limits', words: 'overLimit' },
  bell: { step: 'bell', words: 'bell', skill: 'betting' },
  'late-bet': { step: 'bell', words: 'lateBet' },
  'call-opening': { step: 'bell', words: 'callOpening' },
  'lift-lid': { step: 'read', words: 'liftLid' },
} as const;

const { slip, slipAgain, wasMarked, duty } = judgeOf(marks, duties);

function openBetting(state: SicBoState): void {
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

function callBetsOpen(state: SicBoState): void {
  if (state.betting === 'stopped') slipAgain(state, 'needless-call', { case: 'place-bets' });
  else if (state.dome.throw !== 'hidden') slip(state, 'opened-early');
  else if (state.betting === 'closed') openBetting(state);
}

/**
 * Puts down the planned bets whose time has come, or all of them once the betting is stopped. Those that land as the
 * lid comes off are within their limits, since the dealer has no chance to check them.
 */
function placeBets(state: SicBoState, unchecked: boolean = false): void {
  const { memory, plan } = state;
  for (const { spot, player, sum, offered, after } of plan.bets.slice(memory.placed)) {
    const at = (memory.openedAt ?? 0) + after;
    if (state.betting === 'open' && !timeHasCome(state, at)) break;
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

function allow(state: SicBoState, spot: string): void {
  if (state.request?.spot === spot) answer(state, state.request, true);
}

function refuse(state: SicBoState, spot: string): void {
  const wrong = wrongBets(state).find((bet) => bet.spot === spot);
  if (!betAt(state, spot)) return;
  if (state.request?.spot === spot) return answer(state, state.request, false);
  if (!wrong) return slipAgain(state, 'needless-call', { ...spotFacts(spot), case: 'refuse' });
  const limit = limitOn(state, spot);
  replaceBet(state, spot, wrong.afterBell ? null : { sum: largestBet(state.house.pays, spotOf(spot)) });
  speak(state, 'dealer', wrong.afterBell ? 'tooLate' : 'overLimit', { limit });
}

/** False when the floor stops the dealer for letting a bet stand, or for leaving a request unanswered. */
function checkBets(state: SicBoState): boolean {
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

function stopBetting(state: SicBoState, unchecked: boolean = false): void {
  state.betting = 'stopped';
  placeBets(state, unchecked);
}

function ringBell(state: SicBoState): void {
  if (state.betting === 'closed') return slipAgain(state, 'needless-call', { case: 'bell' });
  state.memory.rang = true;
  if (state.betting === 'stopped' || !checkBets(state)) return;
  stopBetting(state);
  const late = state.dome.throws === 0 ? state.plan.lateBet : null;
  if (late) state.bets = [...state.bets, { ...late, afterBell: true }];
}

/** The lid came off without the call, and was marked for that. Making the call late is no second slip. */
function isLateOpeningCall(state: SicBoState): boolean {
  const { dome, memory, lit } = state;
  const marked = wasMarked(state, 'call-missed', dome.throws - 1) || wasMarked(state, 'no-bell', dome.throws - 1);
  return marked && dome.throw === 'shown' && !memory.openingCalled && !lit;
}

/** The call counts only once the bell has stopped the bets. */
function callOpening(state: SicBoState): void {
  if (isLateOpeningCall(state)) return;
  if (state.betting === 'closed' || state.dome.throw !== 'hidden')
    return slipAgain(state, 'needless-call', { case: 'opening' });
  if (state.betting === 'open') {
    if (!checkBets(state)) return;
    if (!state.memory.rang) slip(state, 'no-bell', {}, { of: state.dome.throws });
    stopBetting(state);
  }
  state.memory.openingCalled = true;
}

function liftLid(state: SicBoState): void {
  const { dome, memory } = state;
  if (!dome.covered) return;
  if (dome.throw === 'hidden') {
    if (state.betting === 'closed') return slip(state, 'lid-early');
    if (!checkBets(state)) return;
    if (state.betting === 'open' && !memory.rang) slip(state, 'no-bell', {}, { of: dome.throws });
    else if (!memory.openingCalled) slip(state, 'call-missed', { case: 'opening' }, { of: dome.throws });
    checkBetsHandled(state);
    stopBetting(state, true);
    dome.dice = state.plan.throws[dome.throws] ?? dome.dice;
    dome.throws += 1;
    dome.throw = 'shown';
  }
  dome.covered = false;
  dome.clasps = [false, false];
}

/** The automatic sign lights, and the players bet. */
function betInTime(state: SicBoState): void {
  if (timeHasCome(state, state.memory.signAt)) openBetting(state);
  if (state.betting === 'open') placeBets(state);
}

function bellNotRung({ betting, memory }: SicBoState): boolean {
  return betting === 'open' && !memory.rang;
}

const moves = {
  call: defineMove({ call: v.picklist(CALLS) }, (state, { call }) => {
    speak(state, 'dealer', call);
    ({ 'place-bets': callBetsOpen, opening: callOpening, void: callVoid })[call](state);
  }),
  /** Refuse a bet, or a change to it. */
  refuse: defineMove({ spot: spotSchema }, (state, { spot }) => refuse(state, spot)),
  /** Allow a change to a bet. */
  allow: defineMove({ spot: spotSchema }, (state, { spot }) => allow(state, spot)),
  bell: defineMove({}, ringBell),
  /** Lifting the lid also undoes its clasps. */
  'lift-lid': defineMove({}, liftLid),
};

type Duty = DutyOf<typeof moves>;

function due(state: SicBoState): Duty | HandlingDuty | null {
  const { request, memory, betting, house } = state;
  if (state.dome.throw !== 'hidden') return null;
  if (betting === 'closed') {
    const automatic = house.sign === 'automatic';
    return automatic
      ? duty('sign-lights', [{ type: 'wait' }])
      : duty('open-betting', [{ type: 'call', call: 'place-bets' }]);
  }
  if (request) {
    const type = isAllowed(state, request) ? 'allow' : 'refuse';
    const facts = { ...spotFacts(request.spot), rule: house.voidRule, case: type };
    return duty('request', [{ type, spot: request.spot }], facts);
  }
  if (state.stillBetting.length > 0) return duty('wait-for-bets', [{ type: 'wait' }]);
  const [wrong] = wrongBets(state);
  if (wrong) {
    const { spot, afterBell: late } = wrong;
    const facts = { ...spotFacts(spot), limit: limitOn(state, spot) };
    return duty(late ? 'late-bet' : 'over-limit', [{ type: 'refuse', spot }], facts);
  }
  const handling = handlingDuty(state);
  if (handling) return handling;
  if (betting === 'open') return duty('bell', [{ type: 'bell' }]);
  if (!memory.openingCalled) return duty('call-opening', [{ type: 'call', call: 'opening' }]);
  return duty('lift-lid', [{ type: 'lift-lid' }]);
}

export const bettingPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: { open: {}, limits: { notStarted: bellNotRung }, bell: { notStarted: bellNotRung }, calls: {} },
  onTime: betInTime,
});
