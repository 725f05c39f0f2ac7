import { CHIPS } from '../../../../engine/money';
import { CARD_SHAPE } from '../../../../felt/art/card';
import { boxAt, centre, clamp, pointInFrame, shift, type Box, type Frame, type Point } from '../../../../felt/geometry';
import { DEALER, type Stack } from '../../procedure/state';
import type { Layout } from './layout';

/** Card widths: in the row and the deck, at a seat, and face up in front of the dealer. */
export const CARD = { row: 70, seat: 48, large: 78 } as const;
export const PITCH = 92;
/** How far forward a pushed stack sits. */
export const PUSH = 36;
export const LARGE_PITCH = 82;

/** Distances from the rail, in a seat's frame. The Fortune spot is `beside` the bet, and a pay is in front of it. */
export const SEAT = { counts: 37, hands: 90, bet: 165, beside: 54, pay: 228 } as const;

export function slotAt({ row }: Layout, slot: number): Point {
  return shift(row, (slot - 3) * PITCH, 0);
}

export const STACK_LENGTH = CARD.row * CARD_SHAPE;

export function stackAt(layout: Layout, slot: number, stack: Stack | undefined): Point {
  // A turned stack at either end moves out a little, to clear its neighbour.
  const outwards = stack?.turned && slot % 6 === 0 ? Math.sign(slot - 3) * 4 : 0;
  return shift(slotAt(layout, slot), outwards, stack?.pushed ? -PUSH : 0);
}

export function seatOf(layout: Layout, place: number): Frame {
  const seat = layout.seats[place - 1];
  if (!seat) throw new RangeError(`Place ${place} is not a seat.`);
  return seat;
}

/** Which way along a seat's x the middle of the table lies. */
export function inwards(place: number): 1 | -1 {
  return place <= 3 ? -1 : 1;
}

/** Where a place's main bet lies. */
export function betAt(layout: Layout, place: number): Point {
  return place === DEALER ? layout.house : pointInFrame(seatOf(layout, place), 0, SEAT.bet);
}

export function isEndSeat(place: number): boolean {
  return place === 1 || place === 6;
}

/** Where hands are `readAtSeat`, the button keeps out of the way of the spread cards. */
export function envyButtonAt(layout: Layout, place: number, readAtSeat: boolean = false): Point {
  const seat = seatOf(layout, place);
  if (readAtSeat && isEndSeat(place)) return pointInFrame(seat, 92 * inwards(place), 64);
  if (readAtSeat) {
    const inFront = shift(betAt(layout, place), 30 * inwards(place), 68);
    return inFront.y < layout.row.y - STACK_LENGTH ? inFront : shift(inFront, -62 * inwards(place), 0);
  }
  // Beside the cards at an end seat, the button would lie in the row of stacks.
  return isEndSeat(place)
    ? pointInFrame(seat, -60 * inwards(place), 146)
    : pointInFrame(seat, -96 * inwards(place), 84);
}

/** The same box, moved as little as it takes to lie wholly in view. */
export function inView({ width, height }: Layout, box: Box): Box {
  return {
    ...box,
    x: clamp(box.x, 0, Math.floor(width - box.width - 1)),
    y: clamp(box.y, 0, Math.floor(height - box.height - 1)),
  };
}

/** A request to bank shows over that player's empty circle. At the side seats it moves inwards, because it is wide. */
export function requestBox(layout: Layout, place: number): Box {
  const seat = seatOf(layout, place);
  return boxAt(pointInFrame(seat, 0, SEAT.bet + 4 + (Math.sin(seat.angle) ** 2 * 48) / seat.scale), 120, 58);
}

/** The pool takes the deck's place, once the deal is over. */
export function poolBox({ deck }: Layout): Box {
  return boxAt(deck, 172, 108);
}

export function highBox({ dealer }: Layout): Box {
  return boxAt(shift(dealer, -95, 0), 5 * LARGE_PITCH + 10, 122);
}

export function lowBox({ dealer }: Layout): Box {
  return boxAt(shift(dealer, 218, 0), 2 * LARGE_PITCH + 10, 122);
}

/** Where a hand is delivered. */
export function placeAt(layout: Layout, place: number): Point {
  return place === DEALER ? centre(highBox(layout)) : pointInFrame(seatOf(layout, place), 0, SEAT.hands);
}

/** Where one of `count` large cards lies across a box. More than fit will overlap. */
export function cardIn(box: Box, index: number, count: number): Point {
  const pitch = Math.min(LARGE_PITCH, (box.width - 10 - LARGE_PITCH) / Math.max(1, count - 1));
  return shift(centre(box), (index - (count - 1) / 2) * pitch, 0);
}

/** Where one of the dealer's seven cards lies while they are being set. */
export function unsetAt(layout: Layout, index: number): Point {
  return shift(layout.row, (index - 3) * (LARGE_PITCH + 6), 0);
}

/** Wider than the cards, so that a stroke across them can begin beside them. */
export function deckBox({ deck }: Layout): Box {
  return boxAt(deck, 180, 106);
}

export function holderBox({ holder }: Layout): Box {
  return boxAt(holder, 128, 88);
}

export function rackChipAt({ rack }: Pick<Layout, 'rack'>, chip: number): Point {
  return { x: rack.x + (rack.width * (CHIPS.indexOf(chip) + 0.5)) / CHIPS.length, y: centre(rack).y };
}
