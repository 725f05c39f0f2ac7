import type { Cents } from '../../../engine/money';
import type { Card } from '../rules/cards';
import type { ShuffleMove } from './house';

export const CALLS = ['no-more-bets', 'no-dice', 'floor'] as const;
export type Call = (typeof CALLS)[number];

/** Which of a seat's bets a move is about. Left out, it is the main bet. */
export const SIDE_BETS = ['fortune', 'envy'] as const;
export type SideBet = (typeof SIDE_BETS)[number];

/**
 * A `slot` is one of the seven stacks, from 0 on the dealer's left to 6 on the right.
 * A `place` is 0 for the dealer, then 1 (far right) to 6 (far left) for the seats.
 */
export type PaiGowMove =
  | { readonly type: 'wait' }
  | { readonly type: 'shuffle'; readonly move: ShuffleMove }
  /** Cut the deck; offer the banker the cut. */
  | { readonly type: 'cut' | 'offer-cut' }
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
  /** Confirm the setting of the hand that lies open and unset, by the two cards put down to Low. */
  | { readonly type: 'set'; readonly low: readonly Card[] }
  /** Take a bet to the rack, put it in the banker's pool, or declare it a push (a `tie`). Place 0 is the house's bet. */
  | { readonly type: 'take' | 'pool' | 'tie'; readonly place: number; readonly bet?: SideBet }
  | { readonly type: 'pay'; readonly place: number; readonly sum: Cents; readonly bet?: SideBet }
  /** Collect commission from a player who was paid in full, or from the banker. */
  | { readonly type: 'commission'; readonly place: number; readonly sum: Cents }
  /** Give a player the banker's marker, or refuse it; hand them the cup. */
  | { readonly type: 'allow-bank' | 'refuse-bank' | 'hand-cup'; readonly place: number }
  /** Put up the house's bet against a banker. */
  | { readonly type: 'house-bet'; readonly sum: Cents }
  /** Move the banker's hand in front of the dealer; pass the banker the pool at the end. */
  | { readonly type: 'move-bank' | 'clear-pool' }
  /** Stop a player's hand; ask them to wait; take up their cards to set them. */
  | { readonly type: 'stop' | 'ask-wait' | 'help'; readonly place: number }
  /** Count a place's cards face down. */
  | { readonly type: 'count'; readonly place: number }
  /** Put an Envy button down at a seat, or take it back. */
  | { readonly type: 'envy'; readonly place: number }
  /** Offer the hand lying at `from` to the player at `place`, as the Dragon Hand. */
  | { readonly type: 'offer'; readonly from: number; readonly place: number }
  | { readonly type: 'gather' };

export type MoveOf<T extends PaiGowMove['type']> = PaiGowMove & { readonly type: T };
