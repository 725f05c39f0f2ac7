import type { PaiGowMove } from '../../procedure/phases';
import { LISTED_IDS } from '../../procedure/side-bet-settings';

const CUP = /^(cup|lid|saucer|dice)$/;
const DECK = /^(deck|holder|machine|shoe|floor)$/;
const NUMBER = /^(dice|display)$/;
const RESULT = /^(hand-0|push|pool)$/;
const CHIPS = /^(hand-0|chip-|sum|times|pay|commission|pool|paid-|prepaid-|undo|clear)/;
const REQUEST = /^(marker|history|bet-)/;
const AT_A_PLACE = ['place', 'hand', 'bet', 'fortune', 'envy', 'sensor', ...LISTED_IDS, 'player', 'request'];

/**
 * The handles that each move needs, besides its own stack and seat. Counting needs every place, and the dice or
 * display.
 */
const NEEDS: Readonly<Partial<Record<PaiGowMove['type'], RegExp>>> = {
  shuffle: DECK,
  cut: DECK,
  deal: /^(deck|stack-)/,
  spread: DECK,
  discard: DECK,
  shake: CUP,
  'set-down': CUP,
  'lift-lid': CUP,
  cover: CUP,
  'put-away': CUP,
  load: DECK,
  'load-shoe': DECK,
  'remove-deck': DECK,
  unload: /^shuffled$/,
  generate: /^(generate|display)$/,
  search: /^(stack|hand)-/,
  'offer-bank': REQUEST,
  press: /^(button|display)$/,
  call: /^(dice|deck|stray|machine)$/,
  'call-number': NUMBER,
  deliver: /^(dice|place-[1-6])$/,
  'deliver-packet': /^(display|packet|place-[1-6])$/,
  refuse: /^sign$/,
  collect: /^holder$/,
  set: /^(card-|set$)/,
  take: RESULT,
  tie: RESULT,
  pay: CHIPS,
  commission: CHIPS,
  gather: /^(hand-0|holder)$/,
  'offer-cut': /^(deck|marker)$/,
  'allow-bank': REQUEST,
  'refuse-bank': REQUEST,
  'house-bet': /^(bet-0|marker|history|chip-|sum|pay)/,
  'hand-cup': /^(cup|lid|marker)$/,
  stop: /^(lid|reach)$/,
  envy: /^(envy|fortune-|side-|sensor-)/,
  'lock-in': /^(lock-in|sensor-)/,
  'rack-sensor': /^(lock-in|sensor-|chip-)/,
  offer: /^hand-[1-6]$/,
  'move-bank': /^hand-/,
  pool: /^(hand-0|pool)$/,
  'clear-pool': /^(pool|marker)$/,
};

/** Whether a dealer has to see this handle to make this move. */
export function needsInView(move: PaiGowMove, handle: string): boolean {
  if ('slot' in move && handle === `stack-${move.slot}`) return true;
  if ('place' in move && AT_A_PLACE.some((kind) => handle === `${kind}-${move.place}`)) return true;
  return NEEDS[move.type]?.test(handle) ?? false;
}
