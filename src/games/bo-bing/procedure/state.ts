import type { JudgeMemory, MutableRoundState } from '../../../engine/judge';
import { memoizeLast } from '../../../engine/memoize';
import { NAMES, PRIZES, STOCK, type Prize } from '../rules/throws';
import type { House } from './house';
import type { Scenario } from './scenario';

/** A throw's name; `void` for a die out of the bowl; `missed` for a turn not taken; and the start of the throw-off. */
export const CALLS = [...NAMES, 'void', 'missed', 'throw-off'] as const;

export type Call = (typeof CALLS)[number];

export interface Player {
  /** A tournament's last player arrives a little late. */
  readonly seated: boolean;
  /** Every zhuangyuan that they have thrown, in order, with its turn. */
  readonly zhuangyuans: readonly { readonly faces: readonly number[]; readonly turn: number }[];
  /** Empty turns so far, in a tournament. */
  readonly empties: number;
  /** A die of theirs left the bowl, and they have not had a turn since. */
  readonly wentOut: boolean;
  readonly forfeited: boolean;
  /** Their three dice in the throw-off. */
  readonly throwOff: readonly number[] | null;
}

/** What lies in the bowl. */
export interface Bowl {
  readonly player: number;
  /** Six dice in play, two or three for the start, and three in the throw-off. None for a turn not taken. */
  readonly faces: readonly number[];
  /** The last die is on the table, outside the bowl. */
  readonly dieOut: boolean;
  /** From 0 to 1. It varies where the dice come to rest. */
  readonly scatter: number;
  /** What the throw has been called. Until then, it is not on the score sheet. */
  readonly called?: Call;
}

interface Win {
  readonly prize: Prize;
  readonly player: number;
}

/** What the referee still has to do about the last throw. None of it shows on the table. */
interface Memory extends JudgeMemory {
  call: Call | null;
  awards: readonly Win[];
  /** Who should have the zhuangyuan, until the referee has ruled on it. */
  crown: number | null;
  forfeit: number | null;
}

export interface BoBingState extends MutableRoundState {
  readonly seed: string;
  readonly house: House;
  readonly scenario: Scenario;
  /**
   * `seating` until the first dice, `counting` while they choose who starts, and `ended` for a tournament's last
   * duties.
   */
  phase: 'seating' | 'counting' | 'play' | 'throw-off' | 'ended';
  players: readonly Player[];
  readonly eldest: number;
  /** Who took the first turn, and so begins each lap. */
  first: number | null;
  /** Turns taken since the referee took the table. */
  turn: number;
  /** The game's own clock, in seconds. It moves on with each turn, so a slow trainee does not change the game. */
  seconds: number;
  bowl: Bowl | null;
  /** The prizes handed out, in the order that they were won. The rest are in stock. */
  wins: readonly Win[];
  /** Who has the zhuangyuan in front of them. */
  holder: number | null;
  /** The turn of the holder's throw that counted when the referee last ruled. They may have thrown several. */
  heldBy: number | null;
  /** Who has been invited to pick a gift first. */
  firstPick: number | null;
  memory: Memory;
}

/** The copy that a move's handler may change. It shares lists with the original, so a handler must replace those. */
export function copyState(from: BoBingState): BoBingState {
  return { ...from, memory: { ...from.memory }, slips: [], said: [] };
}

export function inStock({ wins }: Pick<BoBingState, 'wins'>, prize: Prize): number {
  let left = STOCK[prize];
  for (const win of wins) if (win.prize === prize) left--;
  return left;
}

const leftAfter = memoizeLast((wins: BoBingState['wins']) =>
  PRIZES.flatMap((prize) => new Array<Prize>(Math.max(0, inStock({ wins }, prize))).fill(prize)),
);

/** The prizes still to be won, best first. */
export function prizesLeft(state: BoBingState): readonly Prize[] {
  return leftAfter(state.wins);
}

export function changePlayer(state: BoBingState, at: number, changes: Partial<Player>): void {
  state.players = state.players.map((player, i) => (i === at ? { ...player, ...changes } : player));
}
