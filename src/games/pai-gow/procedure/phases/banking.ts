import type { Cents } from '../../../../engine/money';
import type { Facts } from '../../../../engine/phrase';
import { betStack, rackChips } from '../chips';
import { offersBank } from '../method';
import {
  defineMove,
  definePhase,
  judgeOf,
  markNeedlessCall,
  placeSchema,
  ruleBookLine,
  speak,
  sumSchema,
  type DutyOf,
} from '../phase';
import { houseStake, plannedAt } from '../players';
import { asksForBank, nothingShuffled } from '../progress';
import { DEALER, type PaiGowState, type PlannedPlayer } from '../state';
import { checkBankOffered, markBankForced } from './bank-offer';

// A player asks to bank. The dealer allows or refuses it, and puts up the bet of the house.

const marks = {
  'bank-request': {
    severity: 'major',
    then: 'stopped',
    step: 'bank',
    criterion: 'bank-request',
    skill: 'bank-request',
  },
  'bank-allowed': {
    severity: 'critical',
    then: 'stopped',
    step: 'bank',
    criterion: 'bank-request',
    skill: 'bank-request',
  },
  'house-bet': { severity: 'major', then: 'stopped', step: 'bank', criterion: 'house-bet', skill: 'bank-request' },
} as const;

const duties = {
  request: { step: 'bank', words: 'request', skill: 'bank-request' },
  'house-bet': { step: 'bank', words: 'houseBet', criterion: 'house-bet' },
} as const;

const { slip, wasMarked, duty } = judgeOf(marks, duties);

/** A player who may not bank is answered first, because their bet then goes down and the banker must cover it. */
function firstAsker(state: PaiGowState): PlannedPlayer | undefined {
  const { players } = state.plan;
  return (
    players.find(({ place, request }) => request?.bar && asksForBank(state, place)) ??
    players.find(({ place }) => asksForBank(state, place))
  );
}

function requestFacts(state: PaiGowState, { place, request }: PlannedPlayer): Facts {
  const others = state.plan.players.reduce((sum, player) => sum + (player.place === place ? 0 : player.stake), 0);
  const cover = (others + houseStake(state, place)) / (request?.shared ? 2 : 1);
  return { place, chips: request?.chips ?? 0, cover: Math.ceil(cover) };
}

function allowBank(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  const planned = plannedAt(state, place);
  if (!player || !planned || state.bank?.place === place) return;
  if (!asksForBank(state, place) && offersBank(state.house)) return markBankForced(state, place);
  if (!asksForBank(state, place) || !planned.request)
    return slip(state, 'bank-request', { case: 'offered', place }, { of: 'offered' });
  const { bar, shared } = planned.request;
  if (bar) return slip(state, 'bank-allowed', { ...requestFacts(state, planned), case: bar });
  player.doing = null;
  state.bank = {
    place,
    shared,
    head: null,
    houseBet: null,
    handMoved: false,
    pool: 0,
    paidIn: 0,
    commission: 0,
    cleared: false,
  };
  speak(state, 'dealer', shared ? 'coBanks' : 'banks');
}

function refuseBank(state: PaiGowState, place: number): void {
  const player = state.places[place]?.player;
  const planned = plannedAt(state, place);
  if (!player || !planned) return;
  if (!asksForBank(state, place)) return markNeedlessCall(state, { case: 'player', place });
  const bar = planned.request?.bar;
  if (!bar) return slip(state, 'bank-request', { ...requestFacts(state, planned), case: 'refused' }, { of: place });
  Object.assign(player, { doing: null, chips: null, bet: planned.stake });
  speak(state, 'dealer', 'refuseBank', { case: bar });
}

function betForHouse(state: PaiGowState, sum: Cents): void {
  const { bank } = state;
  if (bank?.houseBet || sum === 0) return;
  if (!bank) {
    const follows = wasMarked(state, 'bank-allowed') || wasMarked(state, 'bank-request', 'offered');
    return slip(state, 'house-bet', { case: 'unbanked', sum }, { of: 'unbanked', follows });
  }
  const stake = houseStake(state, bank.place);
  if (sum !== stake) return slip(state, 'house-bet', { sum, stake, atStake: Math.abs(sum - stake) });
  if (state.chips) rackChips(state, [], betStack(state, DEALER, 'main', sum));
  state.rack -= sum;
  bank.houseBet = { bet: sum, result: null, paid: 0 };
}

/** False when the floor stops the deal for an offer not made, for a request left unanswered, or for the house's bet left out. */
export function checkBank(state: PaiGowState): boolean {
  const asker = firstAsker(state);
  const follows = Boolean(asker?.request?.bar) && wasMarked(state, 'bank-allowed');
  if (asker) slip(state, 'bank-request', { case: 'ignored', place: asker.place }, { of: asker.place, follows });
  else if (state.bank && !state.bank.houseBet) {
    slip(state, 'house-bet', { case: 'missing', stake: houseStake(state, state.bank.place) });
  } else return checkBankOffered(state);
  return false;
}

/** With the stacks dealt, the banker says which is to be the Head. */
export function nameHead(state: PaiGowState): void {
  if (!state.bank) return;
  const slot = state.plan.namedHead;
  state.bank.head = slot;
  speak(state, state.bank.place, slot === null ? 'houseHead' : 'namedHead', slot === null ? {} : { slot });
}

const moves = {
  /** Give a player the banker's marker. */
  'allow-bank': defineMove({ place: placeSchema }, (state, { place }) => allowBank(state, place)),
  'refuse-bank': defineMove({ place: placeSchema }, (state, { place }) => refuseBank(state, place)),
  /** Put up the house's bet against a banker. */
  'house-bet': defineMove({ sum: sumSchema }, (state, { sum }) => betForHouse(state, sum)),
};

type Duty = DutyOf<typeof moves>;

function due(state: PaiGowState): Duty | null {
  const asker = firstAsker(state);
  if (asker) {
    const bar = asker.request?.bar;
    const facts = { ...requestFacts(state, asker), case: bar ?? (asker.request?.shared ? 'shared' : 'allowed') };
    return duty('request', [{ type: bar ? 'refuse-bank' : 'allow-bank', place: asker.place }], facts);
  }
  if (!state.bank || state.bank.houseBet) return null;
  const sum = houseStake(state, state.bank.place);
  return duty('house-bet', [{ type: 'house-bet', sum }], { sum });
}

export const bankingPhase = definePhase({
  moves,
  marks,
  duties,
  due,
  steps: {
    bank: { notStarted: (state) => nothingShuffled(state) && !state.bank && !state.dealing.bankOffered },
  },
  describeBanking: (house) => [
    ruleBookLine('bank', 'whoMayBank', offersBank(house) ? { case: 'offered' } : {}),
    ...(house.banking === 'co-bank' ? [ruleBookLine('bank', 'coBank')] : []),
    ruleBookLine('bank', 'houseBet'),
  ],
});
