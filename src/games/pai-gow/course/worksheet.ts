import { chipsFigure, stackQuestion, type ChipsFigure } from '../../../engine/chip-ideas';
import { chipSetOf, type ChipSet } from '../../../engine/chips';
import type { Throw } from '../../../engine/dice';
import type { Facts, Phrase } from '../../../engine/phrase';
import { isStackState } from '../../../engine/stack-reading';
import type { Moment, Question } from '../../../engine/worksheet';
import { betStack } from '../procedure/chips';
import { numberCase } from '../procedure/method';
import type { PaiGowMove } from '../procedure/phases';
import { finalSetting } from '../procedure/results';
import { bankerOf, DEALER, SEATS, type PaiGowState } from '../procedure/state';
import { byRank, type Card } from '../rules/cards';
import { explain } from '../rules/explain';
import type { Setting } from '../rules/hand-setting';
import { arrange } from '../rules/ranking';
import { sideBetQuestion } from './side-bet-question';

/** The parts of one picture on a worksheet. */
export interface Shown {
  readonly dice?: Pick<Throw, 'faces' | 'lie'>;
  readonly table?: { readonly banker: number; readonly taken: readonly number[] };
  readonly chips?: ChipsFigure;
  readonly set?: ChipSet;
  readonly cards?: readonly Card[];
  readonly settings?: readonly (Setting & { readonly whose?: 'dealer' | 'player' })[];
}

type At = Moment<PaiGowState, PaiGowMove>;

/** Seats have letters, from the dealer's left. Numbers would do the count for the reader. */
export function seatLetter(place: number): string {
  return 'FEDCBA'.charAt(place - 1);
}

function words(key: string, facts: Facts = {}): Phrase {
  return { key: `paiGow.sheet.${key}`, facts };
}

function laidOut({ house }: PaiGowState, { high, low }: Setting): Setting {
  return { high: arrange(high, house.wheel), low: arrange(low, house.wheel) };
}

function cardsAt(state: PaiGowState, place: number): Card[] {
  return byRank(state.places[place]?.hand?.cards ?? []);
}

function count({ state, advice: { facts = {} } }: At, place: number): Question<Shown> {
  const { number } = state.machine;
  const table = { banker: bankerOf(state), taken: SEATS.filter((seat) => state.places[seat]?.player) };
  return {
    ask: number === null ? words('count.ask') : words('count.ask', { case: numberCase(state), number }),
    shown: { table, ...(number === null && { dice: { faces: state.cup.dice.faces, lie: 'flat' } }) },
    blanks: [],
    answer: [place === DEALER ? words('dealer') : words('count.seat', { seat: seatLetter(place) })],
    reasons: [words('count.why', facts)],
  };
}

function dice({ state, move }: At): Question<Shown> {
  const { faces, lie } = state.cup.dice;
  const good = move.type === 'call-number';
  return {
    ask: words('dice.ask'),
    shown: { dice: { faces, lie } },
    blanks: [words('dice.blank')],
    answer: [good ? words('dice.number', { number: move.number }) : { key: 'paiGow.call.no-dice' }],
    reasons: [good ? words('dice.flat', { sum: faces.join(' + '), number: move.number }) : words('dice.bad', { lie })],
  };
}

function houseWay({ state }: At, low: readonly Card[]): Question<Shown> {
  const cards = cardsAt(state, DEALER);
  return {
    ask: words('set.ask'),
    shown: { cards },
    blanks: [],
    answer: [],
    solved: { settings: [laidOut(state, { high: cards.filter((card) => !low.includes(card)), low: [...low] })] },
    reasons: [explain(cards, state.house.way, state.house.wheel)],
  };
}

function result({ state, move, advice: { facts = {} } }: At): Question<Shown> {
  const hand = (whose: 'dealer' | 'player', place: number): NonNullable<Shown['settings']>[number] => ({
    whose,
    ...laidOut(state, finalSetting(state, place)),
  });
  return {
    ask: words('result.ask'),
    shown: { settings: [hand('player', Number(facts.place)), hand('dealer', DEALER)] },
    blanks: [words('answer')],
    answer: [words(`result.${move.type}`)],
    reasons: [words('result.why', { reason: String(facts.reason) })],
  };
}

/** Shows the sum before rounding too, where that differs. */
function commissionWhy({ house }: PaiGowState, on: number, commission: number): Phrase {
  const { percent } = house.commission;
  const exact = (on * percent) / 100;
  const dollars = (exact / 100).toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 4 });
  const rounded = exact !== commission && { case: 'rounded', exact: `$${dollars}` };
  return words('commission.why', { percent, on, commission, ...rounded });
}

function commission({ state, advice: { facts = {} } }: At, pay: number): Question<Shown> {
  const bet = Number(facts.bet);
  const sums = { bet, pay, commission: bet - pay };
  return {
    ask: words('commission.ask', { bet }),
    shown: {},
    blanks: [words('commission.blank'), words('pay')],
    answer: [words('commission.answer', sums)],
    reasons: [commissionWhy(state, bet, bet - pay), words('commission.less', sums)],
  };
}

/** The house may have the whole win paid first, but the sheet always asks what the player is left with. */
function chipCommission(at: At): Question<Shown> {
  const {
    state,
    advice: { facts = {} },
  } = at;
  const chips = betStack(state, Number(facts.place));
  const question = commission(at, Number(facts.bet) - Number(facts.commission));
  return {
    ...question,
    ask: { key: 'paiGow.chipTask.sheet' },
    shown: { chips: chipsFigure({ chips }), set: chipSetOf(state.house) },
    reasons: [...stackQuestion(chips, chipSetOf(state.house)).reasons, ...question.reasons],
  };
}

function bankNet({ state, advice: { facts = {} } }: At, commission: number): Question<Shown> {
  const sums = { pool: Number(facts.pool), paidIn: Number(facts.paidIn), ...(facts.paidIn === 0 && { case: 'whole' }) };
  return {
    ask: words('net.ask', sums),
    shown: {},
    blanks: [words('commission.blank')],
    answer: [words('sum', { sum: commission })],
    reasons: [
      words('net.why', { ...sums, net: Number(facts.net) }),
      commissionWhy(state, Number(facts.net), commission),
    ],
  };
}

function fortune({ state, move, advice: { facts = {} } }: At): Question<Shown> {
  const wins = move.type === 'pay';
  return {
    ask: words('fortune.ask', { bet: Number(facts.bet) }),
    shown: { cards: cardsAt(state, Number(facts.place)) },
    blanks: [words('answer')],
    answer: [wins ? words('fortune.pay', { sum: move.sum }) : words('result.take')],
    reasons: [words(wins ? 'fortune.wins' : 'fortune.loses', facts)],
  };
}

/** The question that one of a drill's exercises asks. Its answer is the move that is due. */
export function questionAt(at: At): Question<Shown> {
  const { drill, state, advice, move } = at;
  if (isStackState(state)) return stackQuestion(state.stack, state.set);
  if (drill === 'chip-commission') return chipCommission(at);
  if (move.type === 'deliver' || move.type === 'deliver-packet') return count(at, move.place);
  if (move.type === 'deal') return count(at, move.slot);
  if (move.type === 'set') return houseWay(at, move.low);
  if (move.type === 'commission') return bankNet(at, move.sum);
  if (advice.id === 'read-dice') return dice(at);
  if (advice.id === 'side-bet') return sideBetQuestion(at.state, advice, move);
  if (advice.id === 'fortune') return fortune(at);
  return drill === 'commission' && move.type === 'pay' ? commission(at, move.sum) : result(at);
}
