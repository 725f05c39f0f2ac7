import type { Throw } from '../../../engine/dice';
import type { RoundState, Slip, Speech } from '../../../engine/game';
import type { Mark } from '../../../engine/mark';
import type { Cents } from '../../../engine/money';
import type { Card } from '../rules/cards';
import type { House, ShuffleMove } from './house';
import type { Plan } from './plan';
import type { Scenario } from './scenario';

export const DEALER = 0;
export const PLACES = 7;
export const SEATS: readonly number[] = [1, 2, 3, 4, 5, 6];
export const SLOTS: readonly number[] = [0, 1, 2, 3, 4, 5, 6];

export interface Deck {
  /** Where the undealt cards are. They are `spread` face down to be counted, and end in the discard `holder`. */
  at: 'table' | 'machine' | 'spread' | 'holder';
  cards: number;
  moves: (ShuffleMove | 'cut')[];
  /** The slot that each stroke of the deal went to. */
  strokes: number[];
}

export interface Stack {
  /** How many cards the dealer meant to put here. Draw this: a sticking card cannot be seen. */
  dealt: number;
  /** How many cards it really holds; 0 once it is delivered. */
  cards: number;
  pushed: boolean;
  turned: boolean;
  delivered: boolean;
}

export interface Cup {
  /** `home` is its saucer on the dealer's right; `felt` is an empty spot on the table. */
  at: 'home' | 'hand' | 'felt';
  covered: boolean;
  /** Shakes since the lid was last lifted. */
  shakes: number;
  /** The dice as they lie. They can be seen whenever the lid is off. */
  dice: Throw;
  /** `none` until the lid is lifted on a throw; `refused` once "No dice" is called on it. */
  throw: 'none' | 'shown' | 'refused';
  throws: number;
}

export interface Machine {
  /** The number on its display, or null while that is dark. */
  number: number | null;
  /** Whether a packet of seven waits in its tray. */
  packet: boolean;
}

export interface Hand {
  cards: Card[];
  /** Null until it is set: a player is then still holding the cards. */
  setting: { high: Card[]; low: Card[] } | null;
  open: boolean;
}

export interface Player {
  /** Until the bet is down, the player holds chips over the circle. */
  betting: boolean;
  /** What lies in the circle now; 0 once it is taken. */
  bet: Cents;
  result: 'taken' | 'tied' | 'paid' | null;
  /** Chips paid out beside the bet, less any commission collected from them. */
  paid: Cents;
  /** Commission still to collect after paying in full. */
  owes: Cents;
}

export interface Place {
  /** Null for the dealer and for an empty seat. */
  player: Player | null;
  /** Null before delivery, and once the cards are in the holder. */
  hand: Hand | null;
}

/** What the judge remembers about this deal. None of it shows on the table. */
export interface Memory {
  /** The slips already marked, so that one slip earns one mark. */
  marked: string[];
  /** The step that the floor last stopped, and how many times running. */
  stopped: { key: string; misses: number } | null;
  noMoreBets: boolean;
  numberCalled: boolean;
  /** The slots in order of delivery. It is fixed at the first shake, from the marks as they stand. */
  order: number[] | null;
  /** The stub has been judged, whether it was discarded or left out. */
  stubDone: boolean;
  /** Table time at which the last hand was delivered. */
  deliveredAt: number | null;
}

export interface PaiGowState extends RoundState {
  readonly seed: string;
  readonly house: House;
  readonly scenario: Scenario;
  /** What the seed holds in store. The table must never show it. */
  plan: Plan;
  /** Goes up from 0 each time the floor voids the round and it is dealt again. */
  deal: number;
  deck: Deck;
  stacks: Stack[];
  cup: Cup;
  machine: Machine;
  /** Indexed by place. */
  places: Place[];
  /** How many hands have been delivered. */
  delivered: number;
  /** How many cards are in the discard holder. */
  holder: number;
  /** The seat whose hand was last turned up, for comparing with the dealer's. */
  showing: number | null;
  /** What the rack has gained since the round began. */
  rack: Cents;
  memory: Memory;

  marks: Mark[];
  complete: boolean;
  actions: number;
  clock: number;
  wakeAt: number | null;
  slips: Slip[];
  said: Speech[];
}
