import type { Cents } from '../../../engine/money';
import type { Card } from '../rules/cards';
import type { ShuffleMove } from './house';

export const CALLS = ['no-more-bets', 'no-dice', 'floor'] as const;
export type Call = (typeof CALLS)[number];

/**
 * A `slot` is one of the seven stacks, from 0 on the dealer's left to 6 on the right.
 * A `place` is 0 for the dealer, then 1 (far right) to 6 (far left) for the seats.
 */
export type PaiGowMove =
  | { readonly type: 'wait' }
  | { readonly type: 'shuffle'; readonly move: ShuffleMove }
  | { readonly type: 'cut' }
  | { readonly type: 'deal'; readonly slot: number }
  /** Spread what is left of the deck, or of the machine's load. */
  | { readonly type: 'spread' }
  | { readonly type: 'discard' }
  /** Push a stack forward, turn it sideways, or square it back into line. */
  | { readonly type: 'push' | 'turn' | 'square'; readonly slot: number }
  /** One `shake` is one out-and-back. */
  | { readonly type: 'shake' | 'set-down' | 'lift-lid' | 'cover' | 'put-away' }
  /** Load the deck into the machine; press its button for the number and the first packet. */
  | { readonly type: 'load' | 'press' }
  | { readonly type: 'call'; readonly call: Call }
  /** Call the dice total, or the machine's number. */
  | { readonly type: 'call-number'; readonly number: number }
  | { readonly type: 'deliver'; readonly slot: number; readonly place: number }
  | { readonly type: 'deliver-packet'; readonly place: number }
  /** Refuse a bet as it stands, so that the player puts it right. */
  | { readonly type: 'refuse'; readonly place: number }
  /** Put a place's cards in the discard holder; turn them face up. */
  | { readonly type: 'collect' | 'open'; readonly place: number }
  /** Confirm the dealer's setting by the two cards put down to Low. */
  | { readonly type: 'set'; readonly low: readonly Card[] }
  /** Take a bet, or declare it a push (a `tie`). */
  | { readonly type: 'take' | 'tie'; readonly place: number }
  /** Pay a bet; collect commission from a player who was paid in full. */
  | { readonly type: 'pay' | 'commission'; readonly place: number; readonly sum: Cents }
  | { readonly type: 'gather' };

export type MoveOf<T extends PaiGowMove['type']> = PaiGowMove & { readonly type: T };
