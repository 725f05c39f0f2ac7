import type { Advice } from '../../../engine/game';
import { integerSchema } from '../../../engine/integer-schema';
import { judgingFor, type Duty as AnyDuty } from '../../../engine/judge';
import type { Facts } from '../../../engine/phrase';
import { defineMoveFor, type MovesIn, type Phase, type WaitMove } from '../../../engine/procedure';
import type { DealingState } from './dealing-state';
import type { House } from './house';
import { dealsCardByCard } from './method';
import type { Scenario } from './scenario';
import type { PaiGowState } from './state';

// What the files in `phases` are written with.

/** A sentence of the rule book. Its words are `paiGow.procedure.<id>`. */
export function ruleBookLine<Id extends string>(step: string, id: Id, facts: Facts = {}): Advice<Id> {
  return { id, step, key: `paiGow.procedure.${id}`, facts };
}

interface PaiGowPhase extends Phase<PaiGowState> {
  /** The phase's sentences in the rule book. */
  readonly describe?: (house: House, shuffle: Scenario['shuffle']) => Advice[];
  /** Its sentences about what changes when a player banks. */
  readonly describeBanking?: (house: House) => Advice[];
}

export const defineMove = defineMoveFor<PaiGowState>();

/** Checks a phase's shape, and keeps the exact types of its ids. */
export function definePhase<const P extends PaiGowPhase>(phase: P): P {
  return phase;
}

/** One of the seven stacks, from 0 on the dealer's left to 6 on the right. */
export const slotSchema = integerSchema(0, 6);
/** 0 for the dealer, then 1 (far right) to 6 (far left) for the seats. */
export const placeSchema = integerSchema(0, 6);
/** In cents. */
export const sumSchema = integerSchema(0, Number.MAX_SAFE_INTEGER);

export const CALLS = ['no-more-bets', 'no-dice', 'floor'] as const;

export type Call = (typeof CALLS)[number];

interface CallMove {
  readonly type: 'call';
  readonly call: Call;
}

/** The shape of a later phase's move at a place. `phases/index.ts` checks it against the move's own declaration. */
export interface PlaceMove<Type extends string> {
  readonly type: Type;
  readonly place: number;
}

/** What a phase can have due: one of its own `Moves`, a wait, a call, or one of the `Other` moves. */
export type DutyOf<Moves, Other = never> = AnyDuty<MovesIn<Moves> | WaitMove | CallMove | Other>;

export const { speak, judgeOf } = judgingFor<PaiGowState>({
  words: 'paiGow',
  progress: (state) => (dealsCardByCard(state) ? state.deck.strokes.length : state.delivered),
  addMoveFacts(facts, move) {
    const place = 'place' in move && { place: move.place };
    const slot = 'slot' in move && { slot: move.slot };
    return place || slot ? Object.assign({}, facts, place, slot) : facts;
  },
});

/** Marks for calls, which many phases give. */
export const CALL_MARKS = {
  'call-missed': { severity: 'minor', then: 'stands', step: 'calls', criterion: null, skill: 'cup' },
  'needless-call': { severity: 'minor', then: 'stands', step: 'calls', criterion: null, skill: null },
} as const;

/** Marks for settling a bet wrongly, which several phases give. */
export const BET_MARKS = {
  'wrong-result': { severity: 'critical', then: 'stopped', step: 'settle', criterion: 'showdown', skill: 'result' },
  'wrong-pay': { severity: 'critical', then: 'stopped', step: 'settle', criterion: 'pay', skill: 'commission' },
} as const;

const { slipAgain, wasMarked } = judgeOf({ ...CALL_MARKS, ...BET_MARKS }, {});

/** Marks a call, or a word to a player, that had no cause. */
export function markNeedlessCall(state: PaiGowState, facts: Facts): void {
  slipAgain(state, 'needless-call', facts);
}

interface Bet {
  readonly place: number;
  readonly wager: string;
}

/** The `of` for slips at a bet, so that each bet is marked separately. */
export function betKey({ place, wager }: Bet): string | number {
  return wager === 'main' ? place : `${wager}:${place}`;
}

/** Whether the dealer already tried to settle a bet, and was stopped and marked. */
export function wasMissettled(state: PaiGowState, bet: Bet): boolean {
  const of = betKey(bet);
  return wasMarked(state, 'wrong-result', of) || wasMarked(state, 'wrong-pay', of);
}

export function noteDealing(state: PaiGowState, more: DealingState): void {
  state.dealing = { ...state.dealing, ...more };
}

/** True only on the first call for an incident in a deal, so that each incident happens once. */
export function firstTime(state: PaiGowState, incident: string): boolean {
  if (state.memory.happened.includes(incident)) return false;
  state.memory.happened = [...state.memory.happened, incident];
  return true;
}
