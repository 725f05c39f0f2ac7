import { NAMES, type Prize } from '../rules/throws';

/** A throw's name; `void` for a die out of the bowl; `missed` for a turn not taken; and the start of the throw-off. */
export const CALLS = [...NAMES, 'void', 'missed', 'throw-off'] as const;
export type Call = (typeof CALLS)[number];

/** Players are numbered counter-clockwise round the bowl, from 0. */
export type BoBingMove =
  | { readonly type: 'wait' }
  /** Give a player the dice. They throw at once. */
  | { readonly type: 'pass'; readonly player: number }
  | { readonly type: 'call'; readonly call: Call }
  | { readonly type: 'award'; readonly prize: Prize; readonly player: number }
  /** Put the zhuangyuan before a player, or confirm that it stays with them. */
  | { readonly type: 'crown'; readonly player: number }
  /** Take away a player's place and prizes. */
  | { readonly type: 'forfeit'; readonly player: number }
  | { readonly type: 'end' }
  /** After a tournament game: invite a player to pick a gift first; take the table's winner to be registered. */
  | { readonly type: 'gift' | 'register'; readonly player: number };

export type MoveOf<T extends BoBingMove['type']> = BoBingMove & { readonly type: T };
