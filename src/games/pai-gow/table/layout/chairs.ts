import type { Chair } from '../../../../felt/art/room';
import { pointBetween, pointInFrame, shift, type Point } from '../../../../felt/geometry';
import type { Layout } from './layout';
import { inwards, seatOf } from './positions';

/** From the base of a neck to the top of the tallest hair. */
const HEAD_ROOM = 66;

/** Players are drawn upright, so that their faces can be seen. Those at the sides are turned towards the middle. */
export function chairAt(layout: Layout, place: number): Chair {
  const seat = seatOf(layout, place);
  const across = -Math.sin(seat.angle);
  const { scale } = seat;
  return {
    ...shift(seat, -across * 25 * scale, (-43 - Math.abs(across) * 16) * scale),
    turn: Math.round(across * 4) / 4,
    scale,
  };
}

/** The part of a seat's rail that is kept for the player's own chips. */
export function railChipsAt(layout: Layout, place: number): Point {
  return pointInFrame(seatOf(layout, place), -78 * inwards(place), 14);
}

export function drinkAt(layout: Layout, place: number): Point {
  return pointInFrame(seatOf(layout, place), 76 * inwards(place), 18);
}

/** The neck of someone who stands behind the rail, between a seat and the next one to the dealer's left. */
export function standingAt(layout: Layout, place: number): Point {
  const [one, other] = [seatOf(layout, place), seatOf(layout, place + 1)];
  const between = pointBetween(pointInFrame(one, 0, -44), pointInFrame(other, 0, -44), 0.5);
  return { x: between.x, y: Math.max(HEAD_ROOM, between.y - 62) };
}

/** Where a player holds the chips that they have yet to bet. */
export function heldChipsAt(layout: Layout, place: number): Point {
  return pointInFrame(seatOf(layout, place), 34, 62);
}
