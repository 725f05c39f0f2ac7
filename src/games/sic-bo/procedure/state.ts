import type { ChipRack } from '../../../engine/chip-rack';
import type { ChipStack } from '../../../engine/chips';
import type { Throw } from '../../../engine/dice';
import type { JudgeMemory, MutableRoundState } from '../../../engine/judge';
import type { Cents } from '../../../engine/money';
import type { House } from './house';
import type { Scenario } from './scenario';

export const PLAYERS = 4;

export interface Bet {
  readonly spot: string;
  /** From 0 to 3. */
  readonly player: number;
  readonly sum: Cents;
  /** Winnings paid beside it. A losing bet leaves the layout when it is taken. */
  readonly paid: Cents;
  /** The dealer saw it go down after the bell. The time cannot show this, as legal bets land at the same moment. */
  readonly afterBell?: true;
}

/** What a player asks to do with a bet after a void round, in plain view until the dealer answers. */
export interface Request {
  readonly spot: string;
  readonly kind: 'withdraw' | 'reduce' | 'move';
  /** The bet as it would be: elsewhere, smaller, or 0. */
  readonly to: { readonly spot: string; readonly sum: Cents };
}

interface Dome {
  covered: boolean;
  clasps: readonly boolean[];
  /** Presses since the lid went on. */
  presses: number;
  /** They can be seen whenever the lid is off. */
  dice: Throw;
  /** `old` is the last round's result, `hidden` a new shake, `shown` the throw to read, and `void` one called off. */
  throw: 'old' | 'hidden' | 'shown' | 'void';
  throws: number;
}

interface Memory extends JudgeMemory {
  /** When the automatic sign will light. */
  signAt: number | null;
  /** When the betting opened, and how many of the planned bets are down. */
  openedAt: number | null;
  placed: number;
  /** The bell has been rung on this betting, even if the floor stopped it. */
  rang: boolean;
  openingCalled: boolean;
  announced: boolean;
}

export interface PlannedBet extends Bet {
  /** What is first put down, which may be over the limit. */
  readonly offered: Cents;
  /** Milliseconds after the betting opens. */
  readonly after: number;
}

/** What the seed decides in advance. */
export interface Plan {
  readonly lastDice: Throw;
  readonly unpaid: Bet | null;
  /** A bad throw, if there is one, and then the good one. */
  readonly throws: readonly Throw[];
  readonly bets: readonly PlannedBet[];
  readonly lateBet: Bet | null;
  readonly request: Request | null;
}

/** The real chips that a bet's sum does not tell. `chips.ts` gives every stack. Replace this, and do not change it. */
export interface TableChips extends ChipRack {
  /** The chips last paid on each spot. */
  readonly pays: Readonly<Record<string, ChipStack>>;
  /** The spots whose bet the dealer has put in order. */
  readonly restacked: readonly string[];
  /** The high chips that have been called in action. */
  readonly called: readonly { readonly player: number; readonly chip: Cents }[];
  /** The spots whose high chips the floor lets the dealer pay in other colours. */
  readonly mayConvert: readonly string[];
}

export interface SicBoState extends MutableRoundState {
  readonly seed: string;
  readonly house: House;
  readonly scenario: Scenario;
  /** What the seed has decided in advance. The table must never show it. */
  readonly plan: Plan;
  dome: Dome;
  /** The sign shows while betting is `open`. The bell leaves it `stopped`. */
  betting: 'closed' | 'open' | 'stopped';
  /** The players who still hold chips to bet. */
  stillBetting: readonly number[];
  bets: readonly Bet[];
  request: Request | null;
  /** The dice keyed in, whose winning spots are lit. At the start they are the last round's. */
  lit: readonly number[] | null;
  /** What the rack has gained since the round began. */
  rack: Cents;
  /** Only with real chips. */
  chips?: TableChips;
  memory: Memory;
}

/** The copy that a move's handler may change. It shares lists with the original, so a handler must replace those. */
export function copyState(from: SicBoState): SicBoState {
  return { ...from, dome: { ...from.dome }, memory: { ...from.memory }, slips: [], said: [] };
}

export function betAt(state: SicBoState, spot: string): Bet | undefined {
  return state.bets.find((bet) => bet.spot === spot);
}

/** Changes the bet on a spot, or takes it off the layout. */
export function replaceBet(state: SicBoState, spot: string, changes: Partial<Bet> | null): void {
  state.bets = state.bets.flatMap((bet) => (bet.spot !== spot ? [bet] : changes ? [{ ...bet, ...changes }] : []));
}
