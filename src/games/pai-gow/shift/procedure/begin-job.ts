import { exchangeChips, usualRack } from '../../../../engine/chip-rack';
import { restacked } from '../../../../engine/chip-stacks';
import {
  addChips,
  chipSetOf,
  STACK_SIZE,
  stackFor,
  stackValue,
  type ChipCounts,
  type ChipStack,
} from '../../../../engine/chips';
import { DOLLAR, type Cents } from '../../../../engine/money';
import { between, pick, stream, type Random } from '../../../../engine/random';
import type { House } from '../../procedure/house';
import { arrive, bankroll, cashFor, chipsToColourUp, chipToChange, depart, freeSeats, tipFrom } from './guests';
import { book, changeGuest, giveGuest, newJob, pileOf } from './job';
import { bettingChip, usualBuyIn } from './buy-in';
import { chipsWanted } from './exchange';
import { linesFor } from './papers';
import { say } from './judge';
import { badDeck, NEW_DECK } from './new-deck';
import type { Guest, Job, Paper, Planned, ShiftState, Signer } from './state';

// How each job is laid out on the felt as it begins.

/** What a job is made from. `twist` says whether something is wrong with it. */
interface Occasion {
  readonly random: Random;
  readonly twist: boolean;
  readonly place: number | undefined;
}

function usualTubes(house: House): ChipCounts {
  return usualRack(chipSetOf(house), house.limits.max).tubes;
}

/** The rack as it was left. With `short`, the first players will use up the chips that most bets are made of. */
export function openingTubes(house: House, seed: string, short: number | null): ChipCounts {
  const random = stream(seed, 'rack');
  const tubes = Object.entries(usualTubes(house)).map(([chip, count]) => [chip, count + between(random, -7, 12)]);
  const low = short !== null && { [bettingChip(chipSetOf(house), house.limits.min)]: short + between(random, 0, 4) };
  return { ...Object.fromEntries(tubes), ...low } as ChipCounts;
}

/** The values whose tubes hold less than this share of their usual stock, the emptiest first. */
function chipsBelow({ house, shift }: ShiftState, share: number): Cents[] {
  const usual = usualTubes(house);
  const shareOf = (chip: Cents): number => (shift.tubes[chip] ?? 0) / (usual[chip] ?? 1);
  const chips = chipSetOf(house).map(({ value }) => value);
  return chips.filter((chip) => shareOf(chip) < share).toSorted((a, b) => shareOf(a) - shareOf(b));
}

export function rackIsLow(state: ShiftState): boolean {
  return chipsBelow(state, 1 / 4).length > 0;
}

/** The floor tops up any tube that could not cover these chips, as it does in a round. */
function cover(state: ShiftState, chips: ChipStack): void {
  const { tubes, brought } = exchangeChips({ tubes: state.shift.tubes, brought: 0 }, [], chips);
  state.shift.tubes = addChips(tubes, chips);
  book(state, 'fills', brought);
}

function withError(paper: Paper, random: Random, error: 'table' | 'line' | 'total'): Paper {
  if (error === 'table') return { ...paper, table: paper.table + pick(random, [-1, 1, 10]) };
  const wrong = pick(random, paper.lines);
  const more = wrong.chip * pick(random, [2, 5, 10]);
  const lines = paper.lines.map((line) =>
    line === wrong && error === 'line' ? { ...line, sum: line.sum + more } : line,
  );
  return { ...paper, lines, total: paper.total + more };
}

const ERRORS = { fill: ['table', 'line', 'line', 'total'], credit: ['table', 'total'] } as const;

function slips(state: ShiftState, { random, twist }: Occasion, kind: Paper['kind'], counts: ChipCounts): Paper[] {
  const signed: Signer[] = kind === 'fill' ? ['cashier', 'guard'] : [];
  const right: Paper = { id: 'original', kind, table: state.shift.table, ...linesFor(counts), signed };
  const error = kind === 'fill' || kind === 'credit' ? pick(random, ERRORS[kind]) : 'line';
  const paper = twist ? withError(right, random, error) : right;
  return kind === 'opener' ? [paper] : [paper, { ...paper, id: 'duplicate' }];
}

function buyIn(state: ShiftState, occasion: Occasion, sign?: 'young' | 'drunk'): Job | null {
  const { random, twist } = occasion;
  if (occasion.place === undefined && freeSeats(state).length === 0) return null;
  const notes = cashFor(random, state.house);
  const due = stackValue(notes);
  // Where the limits are high, the cash that fits on the felt is not enough to play with.
  const chips = !sign && due < state.house.limits.min * 4 ? bankroll(random, state.house) : 0;
  const place = occasion.place ?? arrive(state, random, { chips, underAge: twist, ...(sign && { sign }) });
  const short = twist && !sign;
  book(state, 'arrived', due);
  cover(state, usualBuyIn(state.house, due));
  say(state, place, sign === 'drunk' ? 'slurs' : 'buysIn', { sum: short ? due + 20 * DOLLAR : due });
  const heldOut = !sign && random() < (twist ? 0.5 : 0.2);
  return newJob('buy-in', { place, due, heldOut, cash: { notes, lying: 'heap' }, done: short ? ['overstated'] : [] });
}

/** A seated player who has at least this much, or undefined. */
function someoneWith({ shift }: ShiftState, { random }: Occasion, least: Cents): Guest | undefined {
  const guests = shift.guests.filter(({ chips }) => chips >= least);
  return guests.length > 0 ? pick(random, guests) : undefined;
}

function putsDown(state: ShiftState, job: Job, chips: ChipStack, words: string): Job {
  giveGuest(state, job.place, -stackValue(chips));
  say(state, job.place ?? 0, words);
  return { ...job, incoming: pileOf(chips), due: stackValue(chips) };
}

function chequeChange(state: ShiftState, occasion: Occasion): Job | null {
  const guest = someoneWith(state, occasion, 25 * DOLLAR);
  const chip = guest && chipToChange(state.house, guest.chips);
  if (!guest || !chip) return null;
  const job = newJob('cheque-change', { place: guest.place, heldOut: occasion.twist });
  const begun = putsDown(state, job, [chip], 'wantsSmaller');
  cover(state, chipsWanted(state, begun).usual);
  return begun;
}

function colourUp(state: ShiftState, occasion: Occasion): Job | null {
  const guest = someoneWith(state, occasion, 25 * DOLLAR);
  const due = guest ? stackValue(chipsToColourUp(state, guest)) : 0;
  if (!guest || due === 0) return null;
  changeGuest(state, guest.place, () => ({ leaving: true }));
  cover(state, stackFor(due, chipSetOf(state.house)));
  say(state, guest.place, 'isLeaving');
  return newJob('colour-up', { place: guest.place, due, done: occasion.twist ? ['by-hand'] : [] });
}

function cashOut(state: ShiftState, occasion: Occasion): Job | null {
  const guest = someoneWith(state, occasion, 25 * DOLLAR);
  const chip = guest && chipToChange(state.house, guest.chips);
  return guest && chip ? putsDown(state, newJob('cash-out', { place: guest.place }), [chip], 'wantsCash') : null;
}

function foreign(state: ShiftState, occasion: Occasion): Job | null {
  const guest = someoneWith(state, occasion, 0);
  const chip = chipToChange(state.house, 25 * DOLLAR);
  if (!guest || !chip) return null;
  const chips = Array<Cents>(between(occasion.random, 2, 4)).fill(chip);
  book(state, 'arrived', stackValue(chips));
  say(state, guest.place, 'hasForeign');
  return newJob('foreign', { place: guest.place, incoming: { chips, proved: false, foreign: true } });
}

function tip(state: ShiftState, occasion: Occasion): Job | null {
  const chips = tipFrom(occasion.random, state.house);
  const guest = someoneWith(state, occasion, stackValue(chips));
  return guest ? putsDown(state, newJob('tip', { place: guest.place, heldOut: occasion.twist }), chips, 'tips') : null;
}

function fill(state: ShiftState, occasion: Occasion): Job {
  const usual = usualTubes(state.house);
  const wanted = [...new Set([...chipsBelow(state, 1 / 2), ...chipsBelow(state, Infinity).slice(0, 2)])].slice(0, 3);
  const chips = wanted.flatMap((chip) => {
    const short = (usual[chip] ?? 0) - (state.shift.tubes[chip] ?? 0);
    return Array<Cents>(short > 2 * STACK_SIZE ? 2 * STACK_SIZE : STACK_SIZE).fill(chip);
  });
  book(state, 'fills', stackValue(chips));
  say(state, 'floor', 'fill');
  const papers = slips(state, occasion, 'fill', addChips({}, chips));
  return newJob('fill', { incoming: pileOf(restacked(chips)), papers, floor: true, security: true });
}

function credit(state: ShiftState, occasion: Occasion): Job | null {
  const spare = chipsBelow(state, Infinity).filter(
    (chip) => (state.shift.tubes[chip] ?? 0) >= 2 * STACK_SIZE && chip >= DOLLAR,
  );
  const chips = spare.slice(-2).flatMap((chip) => Array<Cents>(STACK_SIZE).fill(chip));
  if (chips.length === 0) return null;
  say(state, 'floor', 'credit');
  const papers = slips(state, occasion, 'credit', addChips({}, chips));
  return newJob('credit', { due: stackValue(chips), papers, floor: true, security: true });
}

function inventory(state: ShiftState, occasion: Occasion, kind: 'opening' | 'box-change' | 'closing'): Job {
  const paper = ({ opening: 'opener', 'box-change': 'count', closing: 'closer' } as const)[kind];
  const papers = slips(state, occasion, paper, state.shift.tubes);
  state.shift.locked = false;
  say(state, 'floor', paper);
  if (kind !== 'closing') return newJob(kind, { papers, floor: true, security: kind === 'box-change' });
  depart(state, () => true);
  return newJob(kind, { papers, floor: true, deck: NEW_DECK });
}

function deck(state: ShiftState, { random, twist }: Occasion): Job {
  say(state, 'floor', 'deck');
  return newJob('deck', { deck: twist ? badDeck(random) : NEW_DECK, floor: true });
}

function comeBack(state: ShiftState): Job {
  say(state, 'floor', 'breakIsOver');
  return newJob('return');
}

type Begin = (state: ShiftState, occasion: Occasion) => Job | null;

const BEGIN: Readonly<Partial<Record<Planned['topic'], Begin>>> = {
  opening: (state, occasion) => inventory(state, occasion, 'opening'),
  'box-change': (state, occasion) => inventory(state, occasion, 'box-change'),
  closing: (state, occasion) => inventory(state, occasion, 'closing'),
  deck,
  'buy-in': buyIn,
  young: (state, occasion) => buyIn(state, occasion, 'young'),
  drunk: (state, occasion) => buyIn(state, occasion, 'drunk'),
  'cheque-change': chequeChange,
  'colour-up': colourUp,
  'cash-out': cashOut,
  foreign,
  tip,
  fill,
  credit,
  return: comeBack,
};

/** Whether this is work between rounds. The other topics are rounds. */
export function isJob({ topic }: Planned): boolean {
  return topic in BEGIN;
}

/** How often something is wrong. Far more often than at a real table, so that a short shift teaches the dealer to look. */
const TWIST_RATE = 0.3;

/** Null if the job cannot happen now, such as a tip at an empty table. */
export function beginJob(state: ShiftState, { topic, twist, place }: Planned): Job | null {
  const random = stream(state.shift.seed, 'job', state.shift.part);
  const byChance = random() < (topic === 'young' ? 2 * TWIST_RATE : TWIST_RATE);
  return BEGIN[topic]?.(state, { random, twist: twist ?? byChance, place }) ?? null;
}
