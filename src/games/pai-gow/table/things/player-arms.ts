import { CARD_SHAPE } from '../../../../felt/art/card';
import { centre, pointInFrame, shift, type Point } from '../../../../felt/geometry';
import type { Hand, Side } from '../../../../felt/people/arm';
import { CARD, seatOf, slotAt } from '../layout/positions';
import { isHoldingCards } from '../selectors';
import type { TableView } from '../view';
import { cupAt, lidAt } from './dice-cup';

/** Where a hand is, in its seat's frame, for the arm on the side of positive x. */
const REACH = {
  rail: { x: 24, y: 10 },
  cards: { x: 30, y: 46 },
  chips: { x: 32, y: 30 },
} as const;

/** The top edge of the stack that the banker is pointing at, until it is pushed or the cup is taken up. */
export function namedStack({ state, layout }: TableView): { place: number; slot: number; at: Point } | undefined {
  const { bank, cup, stacks } = state;
  if (
    !bank ||
    bank.head === null ||
    state.machine.number !== null ||
    stacks[bank.head]?.pushed ||
    cup.throws > 0 ||
    cup.at === 'banker'
  )
    return undefined;
  return { place: bank.place, slot: bank.head, at: shift(slotAt(layout, bank.head), 0, (-CARD.row * CARD_SHAPE) / 2) };
}

/** Where the round puts a player's hand, or the point that it is reaching for. A hand with nothing to do has no grip. */
export function handAt(view: TableView, place: number, side: Side): Hand {
  const { state, layout } = view;
  const player = state.places[place]?.player;
  const seat = seatOf(layout, place);
  const at = ({ x, y }: Point): Point => pointInFrame(seat, side * x, y);
  if (state.cup.at === 'banker' && state.bank?.place === place)
    return { ...pointInFrame({ ...seat, ...cupAt(view) }, side * 48, -24), grip: 'flat' };
  if (side === 1) {
    const named = namedStack(view);
    if (named?.place === place) return { ...named.at, grip: 'point' };
    if (player?.doing === 'reaches-for-lid')
      return { ...pointInFrame({ ...seat, ...lidAt(view) }, 24, -6), grip: 'open' };
    if (player?.doing === 'touches-die') return { ...centre(layout.closeUp), grip: 'point' };
    if (player?.betting) return { ...at(REACH.chips), grip: 'closed' };
  }
  return isHoldingCards(state, place) ? { ...at(REACH.cards), grip: 'closed' } : at(REACH.rail);
}
