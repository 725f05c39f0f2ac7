import type { ChipCounts, ChipStack } from '../../../../engine/chips';
import type { Cents } from '../../../../engine/money';
import type { Scenario } from '../../procedure/scenario';
import type { Episode } from '../../procedure/shift-settings';
import type { PaiGowState } from '../../procedure/state';
import type { Card } from '../../rules/cards';

// All that is read-only here is shared between states, so a handler replaces it.

/** What a dealer has to notice about a player, from their look and their words. */
export type Sign = 'young' | 'drunk' | 'distressed';

/** A player in a shift, who stays for many rounds. */
export interface Guest {
  /** Counts from 1 in the order of arrival. It picks their look. */
  readonly id: number;
  readonly place: number;
  /** All their chips, including those that they have bet in this round. */
  readonly chips: Cents;
  readonly sign: Sign | null;
  /** They have stood up to go. */
  readonly leaving: boolean;
  /** The day on the identity card of a player who looks young. It shows only as a job's `identity`. */
  readonly born?: string;
}

/** Chips on the felt between rounds. */
export interface Pile {
  readonly chips: ChipStack;
  /** Cut into equal piles, with one of them spread. */
  readonly proved: boolean;
  /** They are another casino's. */
  readonly foreign?: true;
}

export interface Cash {
  /** Largest first. */
  readonly notes: readonly Cents[];
  /** In a `heap` the notes cannot be counted. They are spread with their `backs` up, and can be turned to their `faces`. */
  readonly lying: 'heap' | 'backs' | 'faces';
}

export const PAPER_IDS = ['original', 'duplicate', 'corrected', 'notice', 'label'] as const;
export type PaperId = (typeof PAPER_IDS)[number];

export type Signer = 'dealer' | 'floor' | 'cashier' | 'guard';

/** A paper that lies on the felt. */
export interface Paper {
  readonly id: PaperId;
  /** A `notice` reports an error, and a `label` seals the used cards. Neither has lines. */
  readonly kind: 'opener' | 'closer' | 'count' | 'fill' | 'credit' | 'notice' | 'label';
  /** The table that it names, which may not be this one. */
  readonly table: number;
  /** The sum that it gives for each value of chip, largest chip first. */
  readonly lines: readonly { readonly chip: Cents; readonly sum: Cents }[];
  readonly total: Cents;
  readonly signed: readonly Signer[];
}

/** A new deck at opening, or the used one at closing. */
export interface OpenDeck {
  /** In the order in which they spread. One may be missing, or be there twice. */
  readonly cards: readonly Card[];
  /** The index of a card whose back is marked or torn. */
  readonly badBack: number | null;
  readonly lying: 'stacked' | 'faces' | 'backs' | 'washed' | 'bagged';
}

/** `return` is the second half of a relief: the dealer comes back from their break, and relieves the other. */
export type JobKind = Exclude<Episode, 'young' | 'drunk' | 'distressed'> | 'return';

/** One piece of work between rounds. The table draws its things, and must not show `kind`, `done` or `due`. */
export interface Job {
  readonly kind: JobKind;
  /** The seat of the player whom it is for. */
  readonly place: number | null;
  /** That player holds the cash, or the incoming chips, out in their hand. They are not on the felt yet. */
  readonly heldOut: boolean;
  readonly cash: Cash | null;
  /** Chips that came from a player or from security, on the dealer's left. A tip is such a pile too. */
  readonly incoming: Pile | null;
  /** Chips that the dealer has brought out of the rack, on their right. */
  readonly outgoing: Pile | null;
  readonly papers: readonly Paper[];
  readonly deck: OpenDeck | null;
  /** The values whose tubes have been counted, oldest first. The last is the one that is on show. */
  readonly counted: readonly Cents[];
  /** A player's identity card, once they have been asked for it. `born` is a day such as `2004-03-17`. */
  readonly identity: { readonly born: string } | null;
  /** Who stands at the table. */
  readonly floor: boolean;
  readonly security: boolean;
  /** The steps done that leave nothing to see, such as a call. */
  readonly done: readonly string[];
  /** The value of the chips that are due to go out. */
  readonly due: Cents;
  /** When the floor answers, the guard comes back, or the other dealer steps away. */
  readonly answerAt: number | null;
}

/** A bet that a player has made for the dealer, in front of their own. */
export interface DealerBet {
  readonly place: number;
  readonly chips: ChipStack;
  /** The chips that it has been paid. */
  readonly pay: ChipStack;
}

/** Where the money has gone, besides the rack and the seated players. */
export interface Ledger {
  /** The rack's value at opening. */
  readonly opening: Cents;
  readonly fills: Cents;
  readonly credits: Cents;
  /** The cash in the drop boxes. */
  readonly drop: Cents;
  readonly tips: Cents;
  /** The cash and chips that players came with, and that they have left with. */
  readonly arrived: Cents;
  readonly departed: Cents;
}

/** One entry in the seed's plan of a shift. */
export interface Planned {
  readonly topic: Episode | 'round' | 'return';
  readonly twist?: boolean;
  /** The seat that it is for, where that is already known. */
  readonly place?: number;
}

export interface Shift {
  /** The shift's own. The state's `seed` and `scenario` are those of the round in hand. */
  readonly seed: string;
  readonly scenario: Scenario;
  /** This table's number, which the table's sign must show, and today's day, such as `2031-05-14`. */
  readonly table: number;
  readonly today: string;
  /** What is still to come. The table must never show it. */
  agenda: readonly Planned[];
  /** How many jobs and rounds have begun. It tells one from the next. */
  part: number;
  /** True while a round is dealt. Between rounds, the state's cards and bets are those of an idle table. */
  inRound: boolean;
  job: Job | null;
  /** With no round and no job, when the next begins. */
  nextAt: number | null;
  guests: readonly Guest[];
  /** How many players have come so far. */
  arrivals: number;
  /** The rack. During a round it follows the round's own. */
  tubes: ChipCounts;
  /** The rack's lid is on. */
  locked: boolean;
  dealerBet: DealerBet | null;
  /** The relief is `waiting` at the dealer's left shoulder, or is `dealing` while the trainee is on a break. */
  relief: 'waiting' | 'dealing' | null;
  /** What is to happen in this round once the dealer's hand is set. */
  midRound: 'relief' | 'distressed' | null;
  /** The drop box counts from 1, and goes up when security changes it. */
  box: number;
  ledger: Ledger;
  /** The rounds that are finished, and the time spent dealing them. */
  rounds: number;
  dealingMs: number;
  /** Table time at which the round in hand began. */
  roundBegan: number;
}

/** A shift's state has a round's shape, so that the same table can draw it. */
export interface ShiftState extends PaiGowState {
  shift: Shift;
}

export function isShift(state: PaiGowState): state is ShiftState {
  return 'shift' in state;
}

export function guestAt({ shift }: ShiftState, place: number | null): Guest | undefined {
  return shift.guests.find((guest) => guest.place === place);
}
