import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { timeHasCome } from '../../../../engine/procedure';
import { closesBeforeCards, dealsStacks, numberCase, offersBank } from '../method';
import {
  CALL_MARKS,
  defineMove,
  definePhase,
  judgeOf,
  markNeedlessCall,
  placeSchema,
  ruleBookLine,
  speak,
  type DutyOf,
} from '../phase';
import { planDeal } from '../plan';
import { listedWagers, newPlayer, plannedAt, stakeOf } from '../players';
import { cardsOut, nothingShuffled } from '../progress';
import { DEALER, PLACES, type PaiGowState, type PlannedPlayer } from '../state';

// The players bet. The dealer refuses a bet that is outside the limits, or that is changed late.

const marks = {
  'bets-not-down': { severity: 'minor', then: 'stands', step: 'bets', criterion: null, skill: 'limits' },
  'bet-outside-limits': { severity: 'major', then: 'stopped', step: 'bets', criterion: 'limits', skill: 'limits' },
  'late-bet': { severity: 'critical', then: 'stopped', step: 'deliver', criterion: 'late-bet', skill: 'late-bet' },
} as const;

const duties = {
  'wait-for-bets': { step: 'bets', words: 'waitForBets' },
  limits: { step: 'bets', words: 'limits', skill: 'limits' },
  'late-bet': { step: 'deliver', words: 'lateBet', skill: 'late-bet' },
} as const;

const { slip, duty } = judgeOf({ ...marks, ...CALL_MARKS }, duties);

/** Where the bank is offered, a player who wants it waits for their turn, unless the offer will never reach them. */
export function waitsForOffer({ house, plan }: PaiGowState, { place, request }: PlannedPlayer): boolean {
  return request !== null && offersBank(house) && place <= (plan.banker ?? place);
}

export function askForBank(state: PaiGowState, { place, request }: PlannedPlayer): void {
  const player = state.places[place]?.player;
  if (!player || !request) return;
  player.doing = request.shared ? 'asks-co-bank' : 'asks-bank';
  player.chips = request.chips;
  speak(state, place, player.doing);
}

/** A player finishes betting: their chips go down, or they ask for the bank instead. */
export function finishBetting(state: PaiGowState, planned: PlannedPlayer, bet: number): void {
  const player = state.places[planned.place]?.player;
  if (!player?.betting) return;
  player.betting = false;
  if (planned.request) {
    if (!waitsForOffer(state, planned)) askForBank(state, planned);
  } else {
    player.bet = bet;
    if (planned.fortune > 0) player.fortune = { bet: planned.fortune, result: null, paid: 0 };
    player.sideBets = listedWagers(state, planned);
  }
}

function placeBetsInTime(state: PaiGowState): void {
  for (const planned of state.plan.players) {
    if (state.places[planned.place]?.player?.betting && timeHasCome(state, planned.betsIn))
      finishBetting(state, planned, planned.offered);
  }
}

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
  const { acceptedBetsStand, commission, limits } = state.house;
  const wrong = wrongBet(state);
  // The commission on a bet under its step could be more than the win.
  if (!wrong || (acceptedBetsStand && wrong.bet >= commission.step)) return true;
  slip(state, 'bet-outside-limits', { ...wrong, ...limits });
  return false;
}

/** A bet outside the limits that is still down as the deal begins has been accepted, and plays in full. */
export function acceptBets(state: PaiGowState): void {
  const wrong = wrongBet(state);
  if (!wrong) return;
  slip(state, 'bet-outside-limits', { ...wrong, ...state.house.limits, case: 'accepted' }, { then: 'stands' });
  const { banker, history } = state.plan;
  const players = state.plan.players.map((each) => (each.place === wrong.place ? { ...each, stake: wrong.bet } : each));
  const origin = { seed: state.seed, scenario: state.scenario };
  state.plan = planDeal(origin, state.house, state.deal, { players, banker, history });
}

/** Makes the planned late bet, after so many hands are delivered. Where the bets close first, it counts passes. */
export function changeBetLate(state: PaiGowState): void {
  const late = state.plan.lateBet;
  const early = closesBeforeCards(state.house, state.scenario.shuffle);
  const reached = early ? state.deck.strokes.length / PLACES : state.delivered;
  const spot = late?.after === reached ? state.places[late.place] : null;
  if (!late || !spot) return;
  spot.player ??= newPlayer({ owner: late.by });
  spot.player.bet = late.to;
}

/** False when the floor stops the dealer for letting a changed bet stand. */
export function checkLateBet(state: PaiGowState): boolean {
  const wrong = wrongBet(state);
  if (!wrong) return true;
  const early = closesBeforeCards(state.house, state.scenario.shuffle);
  const kind = early ? { case: wrong.stake === 0 ? 'frozenNew' : 'frozen' } : lateCase(wrong.stake);
  slip(state, 'late-bet', { ...wrong, ...kind, atStake: Math.abs(wrong.bet - wrong.stake) });
  return false;
}

function refuse(state: PaiGowState, place: number): void {
  const spot = state.places[place];
  if (!spot?.player || spot.player.bet === 0 || spot.player.result) return;
  const wrong = wrongBet(state);
  if (wrong?.place !== place) return markNeedlessCall(state, { case: 'refuse', place });
  speak(state, 'dealer', cardsOut(state) ? 'refuseLate' : 'refuseLimits', state.house.limits);
  speak(state, spot.player.owner ?? place, 'sorry');
  spot.player.bet = wrong.stake;
  if (!plannedAt(state, place)) spot.player = null;
}

export function callNoMoreBets(state: PaiGowState): void {
  if (state.places[DEALER]?.hand?.open) markNeedlessCall(state, { case: 'no-more-bets' });
  state.memory.noMoreBets = true;
}

/** The call may come at any time before the number shows, or before the first `card`. Once in a deal is enough. */
export function checkNoMoreBets(state: PaiGowState, before: string = numberCase(state)): void {
  if (!state.memory.noMoreBets) slip(state, 'call-missed', { case: before }, { of: 'bets' });
  state.memory.noMoreBets = true;
}

const moves = {
  /** Refuse a bet as it lies, so that the player corrects it. */
  refuse: defineMove({ place: placeSchema }, (state, { place }) => refuse(state, place)),
};

type Duty = DutyOf<typeof moves>;

function lateStep(state: PaiGowState): 'bets' | 'deliver' {
  return dealsStacks(state) && state.delivered === 0 ? 'bets' : 'deliver';
}

function due(state: PaiGowState): Duty | null {
  const wrong = wrongBet(state);
  if (wrong) {
    const facts = { ...wrong, ...state.house.limits, ...(state.chips && { case: 'real' }), ...lateCase(wrong.stake) };
    const moves = [{ type: 'refuse', place: wrong.place } as const];
    return cardsOut(state) ? duty('late-bet', moves, facts, lateStep(state)) : duty('limits', moves, facts);
  }
  return anyoneBetting(state) ? duty('wait-for-bets', [{ type: 'wait' }], state.house.limits) : null;
}

export const bettingPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {
    bets: { notStarted: (state) => nothingShuffled(state) && state.places.every(({ player }) => !player?.envyButton) },
  },
  onTime: placeBetsInTime,
  describe: (house) => [
    ruleBookLine('bets', 'bets', house.limits),
    ...(house.acceptedBetsStand ? [ruleBookLine('bets', 'betsStand')] : []),
  ],
});
