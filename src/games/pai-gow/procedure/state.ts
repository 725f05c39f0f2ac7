import type { ChipRack } from '../../../engine/chip-rack';
import type { ChipStack } from '../../../engine/chips';
import type { Throw } from '../../../engine/dice';
import type { JudgeMemory, MutableRoundState } from '../../../engine/judge';
import type { Cents } from '../../../engine/money';
import type { Card } from '../rules/cards';
import type { Setting } from '../rules/hand-setting';
import type { DealingState } from './dealing-state';
import type { House, ShuffleMove } from './house';
import type { Incident, Scenario } from './scenario';
import type { ListedId } from './side-bet-settings';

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

interface Cup {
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

interface Machine {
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
  /** A progressive bet's light, once the bets are locked in. */
  lit?: boolean;
}

/** What a player is asking for or doing, in plain view, until the dealer answers. */
type PlayerActivity = 'asks-bank' | 'asks-co-bank' | 'asks-help' | 'reaches-for-lid' | 'touches-die' | 'sets-early';

export interface Player extends Omit<Wager, 'lit'> {
  /** Until the bet is down, the player holds chips over the circle. */
  betting: boolean;
  /** Commission still to collect after paying in full. */
  owes: Cents;
  fortune: Wager | null;
  sideBets: Readonly<Partial<Record<ListedId, Wager>>>;
  envyButton: boolean;
  envyPaid: Cents;
  doing: PlayerActivity | null;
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

/**
 * What single phases remember about this deal. A phase adds its optional field in its own file, as
 * `phases/dragon-hand.ts` does. The object is shared between states, so replace it and do not change it.
 * @public
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface PhaseMemory {}

/** What the judge remembers about this deal, for several phases to use. None of it shows on the table. */
interface Memory extends JudgeMemory {
  noMoreBets: boolean;
  numberCalled: boolean;
  /** The slots in order of delivery. It is fixed at the first shake, from the Head as it is marked then. */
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
  /** The action that voided the deal before this one, if it earned a mark for that. */
  voidMarkedAt: number | null;
  ofPhases: PhaseMemory;
}

/** Why a player may not bank. */
export type BankRefusalReason = 'sat-out' | 'twice' | 'short' | 'off';

export interface BankRequest {
  readonly shared: boolean;
  readonly chips: Cents;
  readonly bar: BankRefusalReason | null;
}

export interface PlannedPlayer {
  readonly place: number;
  /** The bet that plays: 0 for the banker. */
  readonly stake: Cents;
  /** The bet first put down, which may be outside the limits. */
  readonly offered: Cents;
  readonly fortune: Cents;
  readonly sideBets?: Readonly<Partial<Record<ListedId, Pick<PlannedPlayer, 'stake' | 'offered'>>>>;
  /** Set when they ask to bank. */
  readonly request: BankRequest | null;
  readonly wantsDragon: boolean;
  /** Milliseconds that they take to bet, and to set once they pick up their cards. */
  readonly betsIn: number;
  readonly setsIn: number;
}

export interface PlannedPlayers {
  readonly players: readonly PlannedPlayer[];
  /** The player who is to bank, or null for the house. */
  readonly banker: number | null;
  readonly history: History | null;
}

export interface PlannedCards {
  /** Each place's seven cards, whichever stack brings them. */
  readonly hands: readonly (readonly Card[])[];
  /** How each place's cards will first be put down. */
  readonly settings: readonly Setting[];
  readonly stub: readonly Card[];
  /** The seats of a player who folds, and of one who asks for help. */
  readonly folds: number | null;
  readonly needsHelp: number | null;
}

export interface Fault {
  readonly kind: Extract<Incident, 'three-left' | 'five-left' | 'card-exposed' | 'jam' | 'machine-count'>;
  /** The stroke of the deal at which it happens. With a machine, every seven strokes are one packet. */
  readonly stroke: number;
  /** The cards too many, or too few, in that stroke or packet. */
  readonly extra: number;
  /** The card that shows, when one is exposed. */
  readonly card: Card;
}

/** The bet at `place` becomes `to` once so many hands are delivered. `by` is the player who does it. */
export interface LateBet {
  readonly place: number;
  readonly by: number;
  readonly after: number;
  readonly to: Cents;
}

/** What the seed decides in advance for one deal. */
export interface Plan extends PlannedPlayers, PlannedCards {
  readonly fault: Fault | null;
  readonly lateBet: LateBet | null;
  readonly namedHead: number | null;
  readonly machineNumber: number;
}

/** The real chips that a bet's sum does not tell. `chips.ts` gives every stack. Replace this, and do not change it. */
export interface TableChips extends ChipRack {
  /** The chips paid beside each bet. */
  readonly pays: Readonly<Record<string, ChipStack>>;
  /** The chips in a banker's pool. */
  readonly pool: ChipStack;
  /** The seats whose bet the dealer has put in order. */
  readonly restacked: readonly number[];
  /** The high chips that have been called in action. A shift keeps them for as long as the player stays. */
  readonly called: readonly { readonly place: number; readonly chip: Cents }[];
  /** The seats whose high chips the floor lets the dealer pay in other colours. */
  readonly mayConvert: readonly number[];
}

export interface PaiGowState extends MutableRoundState {
  readonly seed: string;
  readonly house: House;
  readonly scenario: Scenario;
  /** What the seed has decided in advance. The table must never show it. */
  plan: Plan;
  /** Goes up from 0 each time the floor voids the round and it is dealt again. */
  deal: number;
  deck: Deck;
  stacks: Stack[];
  cup: Cup;
  machine: Machine;
  dealing: DealingState;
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
  /** Only with real chips. */
  chips?: TableChips | undefined;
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
export function placeBeingSet(state: PaiGowState): number | null {
  const place = state.places.findIndex(({ hand }) => hand?.open && !hand.setting);
  return place < 0 ? null : place;
}

export function placeDoing(state: PaiGowState, doing: PlayerActivity): number | null {
  const place = state.places.findIndex(({ player }) => player?.doing === doing);
  return place < 0 ? null : place;
}

/**
 * `T` with its optional fields required too, so that a copy which leaves one out is a type error. The copies below are
 * written field by field because every move makes them, and with spreads a replay takes three times as long.
 */
type EveryField<T> = T & Record<keyof T, unknown>;

function copyDeck(from: Deck): EveryField<Deck> {
  return { at: from.at, cards: from.cards, moves: from.moves, strokes: from.strokes, exposed: from.exposed };
}

function copyStack(from: Stack): EveryField<Stack> {
  return { dealt: from.dealt, cards: from.cards, pushed: from.pushed, turned: from.turned, delivered: from.delivered };
}

function copyCup(from: Cup): EveryField<Cup> {
  return {
    at: from.at,
    stray: from.stray,
    covered: from.covered,
    shakes: from.shakes,
    dice: from.dice,
    throw: from.throw,
    throws: from.throws,
  };
}

function copyMachine(from: Machine): EveryField<Machine> {
  return { number: from.number, packet: from.packet, count: from.count, jammed: from.jammed };
}

function copyHand(from: Hand): EveryField<Hand> {
  return { cards: from.cards, setting: from.setting, open: from.open, folded: from.folded, counted: from.counted };
}

function copyPlayer(from: Player): EveryField<Player> {
  return {
    bet: from.bet,
    result: from.result,
    paid: from.paid,
    betting: from.betting,
    owes: from.owes,
    fortune: from.fortune,
    sideBets: from.sideBets,
    envyButton: from.envyButton,
    envyPaid: from.envyPaid,
    doing: from.doing,
    chips: from.chips,
    owner: from.owner,
  };
}

function copyPlace(from: Place): EveryField<Place> {
  return { player: from.player && copyPlayer(from.player), hand: from.hand && copyHand(from.hand) };
}

function copyMemory(from: Memory): EveryField<Memory> {
  return {
    marked: from.marked,
    stopped: from.stopped,
    noMoreBets: from.noMoreBets,
    numberCalled: from.numberCalled,
    order: from.order,
    stubDone: from.stubDone,
    setAt: from.setAt,
    cupBackAt: from.cupBackAt,
    bankerShook: from.bankerShook,
    tooLateAt: from.tooLateAt,
    happened: from.happened,
    voidMarkedAt: from.voidMarkedAt,
    ofPhases: from.ofPhases,
  };
}

/** The copy that a move's handler may change. It shares lists and side wagers, so a handler must replace those. */
export function copyState(from: PaiGowState): EveryField<PaiGowState> {
  return {
    marks: from.marks,
    complete: from.complete,
    actions: from.actions,
    clock: from.clock,
    wakeAt: from.wakeAt,
    slips: [],
    said: [],
    seed: from.seed,
    house: from.house,
    scenario: from.scenario,
    plan: from.plan,
    deal: from.deal,
    deck: copyDeck(from.deck),
    stacks: from.stacks.map(copyStack),
    cup: copyCup(from.cup),
    machine: copyMachine(from.machine),
    dealing: from.dealing,
    places: from.places.map(copyPlace),
    bank: from.bank && { ...from.bank },
    history: from.history,
    delivered: from.delivered,
    holder: from.holder,
    showing: from.showing,
    rack: from.rack,
    chips: from.chips,
    memory: copyMemory(from.memory),
  };
}
