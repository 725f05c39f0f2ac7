import { chipSetOf, stackValue } from '../../../../engine/chips';
import { colourForColour } from '../../../../engine/chip-stacks';
import { DOLLAR, type Cents } from '../../../../engine/money';
import { between, pick, stream, type Random } from '../../../../engine/random';
import { rackChips, withChips } from '../../procedure/chips';
import { commissionOf, type House } from '../../procedure/house';
import { planListedBets } from '../../procedure/plan-side-bets';
import { newPlayer } from '../../procedure/players';
import { dealerHasSet } from '../../procedure/progress';
import { mainResults, type BetResult } from '../../procedure/results';
import { rollIncident, type RoundOrigin, type Scenario } from '../../procedure/scenario';
import { tableOf } from '../../procedure/side-bet-settings';
import { start } from '../../procedure/start';
import type { PlannedPlayer } from '../../procedure/state';
import { commissionOn } from '../../rules/commission';
import { tipFrom } from './guests';
import { changeGuest, giveGuest, newJob, pileOf } from './job';
import { duty, say, slip, type Duty } from './judge';
import type { Guest, Job, Planned, ShiftState } from './state';

// The rounds of a shift: who bets what from their own chips, and a bet for the dealer.

/** A bet, as a number of the table's smallest. */
const BET_SIZES = [1, 2, 2, 3, 3, 4, 5, 5, 6, 7, 8, 10, 15, 20];

/** What a player needs for the smallest bet, and for its commission if they put that down first. */
export function leastToPlay({ limits }: House): Cents {
  return Math.ceil(limits.min * 1.25);
}

function planPlayer(state: ShiftState, origin: RoundOrigin, { place, chips }: Guest, strays: boolean): PlannedPlayer {
  const { house } = state;
  const { min, max } = house.limits;
  const random = stream(origin.seed, 'guest', place);
  const wanted = min * pick(random, BET_SIZES) + pick(random, [0, 0, 0, 0, 1, 2, 3]) * DOLLAR;
  const stake = Math.max(min, Math.min(wanted, max, Math.floor(chips / 3 / DOLLAR) * DOLLAR));
  const fortune = house.fortune ? pick(random, [0, 0, 0, DOLLAR, house.fortune.envyFrom]) : 0;
  // A progressive is paid from a meter, which is no part of the table's money.
  const listed = Object.entries(planListedBets(origin, house, { place, keen: false, banked: false })).filter(
    ([id]) => !tableOf(house, id)?.progressive,
  );
  const sides = listed.reduce((sum, [, bet]) => sum + bet.stake, fortune);
  const isFlush = chips >= 3 * stake + sides;
  return {
    place,
    stake,
    offered: strays && min > DOLLAR ? min - DOLLAR : stake,
    fortune: isFlush ? fortune : 0,
    ...(isFlush && house.sideBets && { sideBets: Object.fromEntries(listed) }),
    request: null,
    wantsDragon: isFlush && random() < 0.5,
    betsIn: state.clock + between(random, 600, 4000),
    setsIn: between(random, 3000, 8000),
  };
}

/** Lays a fresh table, and keeps what belongs to the whole shift. */
function layTable(state: ShiftState, scenario: Scenario, seed: string, players: readonly PlannedPlayer[]): void {
  const { marks, actions, clock, slips, said, shift } = state;
  const called = state.chips?.called.filter(({ place }) => shift.guests.some((guest) => guest.place === place)) ?? [];
  const table = withChips(start(state.house, scenario, seed, { players, banker: null, history: null }), shift.tubes);
  Object.assign(state, table, { marks, actions, clock, slips, said, chips: { ...table.chips, called } });
}

/** The table between rounds: the players are seated, with nothing bet. */
export function layIdleTable(state: ShiftState): void {
  const { guests, scenario, seed, part } = state.shift;
  const idle = { stake: 0, offered: 0, fortune: 0, request: null, wantsDragon: false, betsIn: 0, setsIn: 0 };
  const players = guests.map(({ place }) => ({ place, ...idle })).toSorted((a, b) => a.place - b.place);
  layTable(
    state,
    { shuffle: scenario.shuffle, extent: 'full', events: 'quiet', chips: 'real' },
    `${seed}/${part}`,
    players,
  );
  state.places = state.places.map(({ player }) => ({ hand: null, player: player && newPlayer({}) }));
}

function placeDealerBet(state: ShiftState, random: Random): void {
  const chips = tipFrom(random, state.house);
  const [guest] = state.shift.guests.toSorted((a, b) => b.chips - a.chips);
  if (!guest || guest.chips < stackValue(chips) + leastToPlay(state.house)) return;
  giveGuest(state, guest.place, -stackValue(chips));
  state.shift.dealerBet = { place: guest.place, chips, pay: [] };
  say(state, guest.place, 'betsForDealer');
}

function seatPlayers(state: ShiftState, seed: string): void {
  const { shuffle, events } = state.shift.scenario;
  const origin: RoundOrigin = { seed, scenario: { shuffle, extent: 'full', events, chips: 'real' } };
  const strays = rollIncident(origin, 'bet-outside-limits', 0) !== null;
  const players = state.shift.guests
    .toSorted((a, b) => a.place - b.place)
    .map((guest, at) => planPlayer(state, origin, guest, strays && at === 0));
  layTable(state, origin.scenario, seed, players);
}

/** By the number of rounds before it, what a round must hold, so that no shift is passed with nothing paid or taken. */
const MUST_HOLD: readonly BetResult['due'][] = ['pay', 'take'];
const MOST_DEALS = 40;

export function beginRound(state: ShiftState, { topic }: Planned, isWhole: boolean): void {
  const { shift } = state;
  const seed = `${shift.seed}/${shift.part}`;
  if (topic === 'dealer-bet') placeDealerBet(state, stream(seed, 'dealer-bet'));
  const wanted = isWhole && MUST_HOLD[shift.rounds];
  // A deal with a fault is void, and its cards never play.
  const holds = (): boolean => !state.plan.fault && mainResults(state).some(({ due }) => due === wanted);
  seatPlayers(state, seed);
  for (let deal = 1; wanted && deal < MOST_DEALS && !holds(); deal++) seatPlayers(state, `${seed}.${deal}`);
  shift.inRound = true;
  shift.roundBegan = state.clock;
  shift.midRound = topic === 'relief' || topic === 'distressed' ? topic : null;
}

/** The relief comes, or a player's distress shows, while the dealer has their hands full. */
export function interruptRound(state: ShiftState): void {
  const { shift } = state;
  if (!shift.midRound || !dealerHasSet(state)) return;
  if (shift.midRound === 'relief') {
    shift.midRound = null;
    shift.relief = 'waiting';
    return say(state, 'floor', 'reliefIsHere');
  }
  if (shift.guests.some(({ sign }) => sign === 'distressed')) return;
  const [guest] = shift.guests.toSorted((a, b) => a.chips - b.chips);
  if (!guest) return;
  changeGuest(state, guest.place, () => ({ sign: 'distressed' }));
  say(state, guest.place, 'distress', {
    case: pick(stream(state.seed, 'distress'), ['chasing', 'borrowing', 'hours']),
  });
}

/** The result of the player's bet, while the bet for the dealer in front of it has still to be taken or paid. */
function unsettled(state: ShiftState): BetResult | undefined {
  const { dealerBet } = state.shift;
  if (!dealerBet || dealerBet.pay.length > 0) return undefined;
  return mainResults(state).find(({ place, due }) => place === dealerBet.place && due !== 'tie');
}

/** No source says whether a bet for the dealer pays commission, so both sums are right. */
function paysFor({ house, shift }: ShiftState): Cents[] {
  const bet = stackValue(shift.dealerBet?.chips ?? []);
  return [...new Set([bet, bet - commissionOn(bet, commissionOf(house))])].filter((sum) => sum > 0);
}

export function dealerBetDuty(state: ShiftState): Duty | null {
  const player = state.places[state.shift.dealerBet?.place ?? 0]?.player;
  const result = player?.result && !player.owes ? unsettled(state) : undefined;
  if (!result) return null;
  const moves: Duty['moves'] =
    result.due === 'pay'
      ? paysFor(state).map((sum) => ({ type: 'pay-dealer-bet', sum }))
      : [{ type: 'take-dealer-bet' }];
  return duty(state, 'dealer-bet', moves, { case: result.due, place: result.place }, 'dealer-bet');
}

const AS_DEALER_BET = { episode: 'dealer-bet' } as const;

/** False when the floor stops the cards from being gathered over a bet for the dealer. */
export function checkDealerBetSettled(state: ShiftState): boolean {
  const atStake = stackValue(state.shift.dealerBet?.chips ?? []);
  return !unsettled(state) || slip(state, 'wrong-tip', { case: 'unsettled', atStake }, AS_DEALER_BET);
}

export function settleDealerBet(state: ShiftState, did: 'take' | 'pay', sum: Cents): void {
  const { dealerBet } = state.shift;
  if (!dealerBet || dealerBet.pay.length > 0) return;
  const { player, hand } = state.places[dealerBet.place] ?? {};
  const atStake = stackValue(dealerBet.chips);
  const wrong = (why: string): void => void slip(state, 'wrong-tip', { case: why, atStake }, AS_DEALER_BET);
  if (!player?.result && !hand?.folded && !(hand?.open && hand.setting)) return wrong('unopened');
  if (unsettled(state)?.due !== did) return wrong('result');
  if (did === 'take') {
    if (!player?.result) slip(state, 'dealer-bet-order', { case: 'take' }, AS_DEALER_BET);
    rackChips(state, dealerBet.chips);
    state.shift.dealerBet = null;
  } else if (paysFor(state).includes(sum)) {
    const pay = colourForColour(dealerBet.chips, sum, chipSetOf(state.house));
    rackChips(state, [], pay);
    state.shift.dealerBet = { ...dealerBet, pay };
  } else wrong('sum');
}

/** The dealer reaches for the bet that was made for them, with the cards still out. */
export function collectEarly(state: ShiftState, to: 'box' | 'pocket'): void {
  const { dealerBet } = state.shift;
  if (!dealerBet) return;
  const atStake = stackValue([...dealerBet.chips, ...dealerBet.pay]);
  if (to === 'pocket') slip(state, 'tip-kept', { case: 'pocket', atStake }, AS_DEALER_BET);
  else if (dealerBet.pay.length === 0) slip(state, 'wrong-tip', { case: 'unopened', atStake }, AS_DEALER_BET);
  else slip(state, 'dealer-bet-order', { case: 'box' }, { ...AS_DEALER_BET, of: 'box', then: 'stopped' });
}

/** Ends a round whose cards are gathered, and returns the job that it leaves: a bet for the dealer, or the relief. */
export function endRound(state: ShiftState): Job | null {
  const { shift } = state;
  const { dealerBet } = shift;
  shift.inRound = false;
  shift.rounds += 1;
  shift.dealingMs += state.clock - shift.roundBegan;
  shift.dealerBet = null;
  if (!dealerBet) return shift.relief === 'waiting' ? newJob('relief') : null;
  const afterPush = stream(state.seed, 'dealer-push')() < 0.5 ? ['takes-back'] : [];
  const incoming = pileOf([...dealerBet.chips, ...dealerBet.pay]);
  return newJob('dealer-bet', {
    place: dealerBet.place,
    incoming,
    done: dealerBet.pay.length > 0 ? ['given'] : afterPush,
  });
}
