import type { Throw } from '../../../engine/dice';
import type { MutableRoundState, JudgeMemory } from '../../../engine/judge';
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
  moves: (ShuffleMove | 'cut' | 'offer-cut')[];
  /** The slot that each stroke of the deal went to. */
  strokes: number[];
  /** A card that landed face up, and the stack that it sticks out of. */
  exposed: { slot: number; card: Card } | null;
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
  /** `home` is its saucer on the dealer's right; `felt` is an empty spot on the table. The `banker` shakes it. */
  at: 'home' | 'hand' | 'felt' | 'banker';
  /** A die has jumped out and lies on the felt. */
  stray: boolean;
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
  /** How many cards it reports in its load, or null while it is empty. */
  count: number | null;
  jammed: boolean;
}

export interface Hand {
  cards: Card[];
  /**
   * Null until it is set: a player is then still holding the cards, unless they lie open for the dealer to set.
   * A careless player may split them four and three.
   */
  setting: { high: Card[]; low: Card[] } | null;
  open: boolean;
  /** Thrown in face down, in one pile; then `counted` by the dealer. */
  folded: boolean;
  counted: boolean;
}

export interface Wager {
  /** What lies in the circle now; 0 once it is taken. */
  bet: Cents;
  result: 'taken' | 'tied' | 'paid' | null;
  /** Chips paid out beside the bet, less any commission collected from them. */
  paid: Cents;
}

/** What a player is asking for or doing, in plain view, until the dealer answers. */
export type Doing = 'asks-bank' | 'asks-co-bank' | 'asks-help' | 'reaches-for-lid' | 'touches-die' | 'sets-early';

export interface Player extends Wager {
  /** Until the bet is down, the player holds chips over the circle. */
  betting: boolean;
  /** Commission still to collect after paying in full. */
  owes: Cents;
  fortune: Wager | null;
  envyButton: boolean;
  envyPaid: Cents;
  doing: Doing | null;
  /** The chips that they show on the rail in asking to bank. */
  chips: Cents | null;
  /** Set when nobody sits here, and the bet belongs to the player at that place: a Dragon Hand, or a late bet. */
  owner: number | null;
}

export interface Bank {
  /** The seat with the marker. */
  place: number;
  /** The house takes half. */
  shared: boolean;
  /** The stack that the banker has named as the Head. */
  head: number | null;
  /** The house plays as one more player. */
  houseBet: Wager | null;
  /** The banker's hand has gone in front of the dealer, and the dealer's to the holder. */
  handMoved: boolean;
  /** Losing bets not yet used to pay winners. */
  pool: Cents;
  /** What the banker has had to put in when the pool ran short. The net win is `pool − paidIn`. */
  paidIn: Cents;
  /** Commission collected on the net win. */
  commission: Cents;
  /** The pool has been passed to the banker. */
  cleared: boolean;
}

/** What everyone saw before this round, from which the dealer tells who may bank. */
export interface History {
  /** Who banked the last round: 0 for the house. */
  readonly banker: number;
  /** By place, the bets in the last hand that the house banked: 0 for a seat that did not play it. */
  readonly bets: readonly Cents[];
}

export interface Place {
  /** Null for the dealer and for an empty seat. */
  player: Player | null;
  /** Null before delivery, and once the cards are in the holder. */
  hand: Hand | null;
}

/** What the judge remembers about this deal. None of it shows on the table. */
export interface Memory extends JudgeMemory {
  noMoreBets: boolean;
  numberCalled: boolean;
  /** The slots in order of delivery. It is fixed at the first shake, from the marks as they stand. */
  order: number[] | null;
  /** The stub has been judged, whether it was discarded or left out. */
  stubDone: boolean;
  /** By place, when each hand will be set. Empty until the players pick their cards up. */
  setAt: (number | null)[];
  /** When the banker sets the cup down, and whether theirs was the last shake. */
  cupBackAt: number | null;
  bankerShook: boolean;
  /** When a banker who has started to set too soon will have finished. */
  tooLateAt: number | null;
  /** The planned incidents that have already happened. */
  happened: string[];
  /** The seats that have been offered the Dragon Hand. */
  offered: number[];
}

export interface PaiGowState extends MutableRoundState {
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
  /** Null while the house banks. */
  bank: Bank | null;
  /** Null in a round where banking does not come up. */
  history: History | null;
  /** How many hands have been delivered. */
  delivered: number;
  /** How many cards are in the discard holder. */
  holder: number;
  /** The seat whose hand was last turned up, for comparing with the bank's. */
  showing: number | null;
  /** What the rack has gained since the round began. */
  rack: Cents;
  memory: Memory;
}

export function bankerOf(state: PaiGowState): number {
  return state.bank?.place ?? DEALER;
}

/** The seat of the player who banks, if one does. */
export function bankersSeat({ bank, places }: PaiGowState): Place | undefined {
  return bank ? places[bank.place] : undefined;
}

/** The place whose cards lie open for the dealer to set: their own, a helped player's, or the banker's. */
export function beingSet(state: PaiGowState): number | null {
  const place = state.places.findIndex(({ hand }) => hand?.open && !hand.setting);
  return place < 0 ? null : place;
}

export function whoIs(state: PaiGowState, doing: Doing): number | null {
  const place = state.places.findIndex(({ player }) => player?.doing === doing);
  return place < 0 ? null : place;
}
