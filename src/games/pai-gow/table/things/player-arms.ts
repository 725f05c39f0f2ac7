import { CARD_SHAPE } from '../../../../felt/art/card';
import { armSprites, type Side } from '../../../../felt/art/person';
import { centre, distance, pointBetween, pointInFrame, shift, type Point } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import type { Layout } from '../layout/layout';
import { CARD, SEAT, seatOf, slotAt } from '../layout/positions';
import { isHoldingCards } from '../selectors';
import type { TableView } from '../view';
import { cupAt, lidAt } from './dice-cup';

/** Where a hand is, in its seat's frame, for the arm on the side of positive x. */
const REACH = {
  rail: { x: 60, y: 16 },
  cards: { x: 52, y: 72 },
  hover: { x: 38, y: SEAT.bet - 58 },
} as const;

/** As far as a player can lean. */
const LONGEST = 235;

export function shoulderOf(layout: Layout, place: number, side: Side): Point {
  return pointInFrame(seatOf(layout, place), side * 46, -22);
}

/** A player's arm, reaching as far towards a point on the table as it can. */
export function arm(layout: Layout, place: number, side: Side, to: Point, depth: number = DEPTH.people): Sprite[] {
  const shoulder = shoulderOf(layout, place, side);
  const { scale } = seatOf(layout, place);
  const hand = pointBetween(shoulder, to, Math.min(1, (LONGEST * scale) / distance(shoulder, to)));
  return armSprites(`${place}-${side}`, place, shoulder, hand, side, scale, depth);
}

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

/** Where a player's hand is, or the point that it is reaching for. */
export function handAt(view: TableView, place: number, side: Side): Point {
  const { state, layout } = view;
  const player = state.places[place]?.player;
  const seat = seatOf(layout, place);
  const at = ({ x, y }: Point): Point => pointInFrame(seat, side * x, y);
  if (state.cup.at === 'banker' && state.bank?.place === place)
    return pointInFrame({ ...seat, ...cupAt(view) }, side * 50, -10);
  if (side === 1) {
    const named = namedStack(view);
    if (named?.place === place) return pointBetween(shoulderOf(layout, place, side), named.at, 0.72);
    if (player?.doing === 'reaches-for-lid') return pointInFrame({ ...seat, ...lidAt(view) }, 24, -18);
    if (player?.doing === 'touches-die') return centre(layout.closeUp);
    if (player?.betting) return at(REACH.hover);
  }
  return at(isHoldingCards(state, place) ? REACH.cards : REACH.rail);
}
