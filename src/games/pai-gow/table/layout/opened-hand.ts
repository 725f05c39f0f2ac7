import { CARD_SHAPE } from '../../../../felt/art/card';
import { wantsPlainCards } from '../../../../felt/art/plain-cards';
import { boxAt, pointInFrame, type Box, type Frame } from '../../../../felt/geometry';
import { HAND_SIZE } from '../../rules/cards';
import type { Layout } from './layout';
import { betAt, isEndSeat, seatOf } from './positions';

/** The width of a card that is being read at its seat. */
export const OPENED_CARD = 64;
const LENGTH = OPENED_CARD * CARD_SHAPE;
const GAP = 9;
/** From the outer edge of the rail to the cards. */
const FROM_RAIL = 32;

/** A fan shows enough of each card for its index, and a plain card's index is wider. */
function pitch(): number {
  return OPENED_CARD * (wantsPlainCards() ? 0.47 : 0.35);
}

function lineWidth(): number {
  return 2 * OPENED_CARD + (HAND_SIZE - 2) * pitch() + GAP;
}

/**
 * The middle of a hand that is spread to be read, in one line. It lies along the rail, where a tall stack hides none of
 * its indexes. At an end seat it would then be on its side, so there it lies upright, on the dealer's side of the bet.
 */
export function openedFrame(layout: Layout, place: number): Frame {
  const seat = seatOf(layout, place);
  const { scale } = seat;
  if (!isEndSeat(place)) return { ...seat, ...pointInFrame(seat, 0, FROM_RAIL + LENGTH / 2) };
  const fromSide = (layout.edge[0]?.x ?? 0) + FROM_RAIL + (lineWidth() * scale) / 2;
  const x = place === 1 ? layout.width - fromSide : fromSide;
  return { x, y: betAt(layout, place).y + 46 + (LENGTH * scale) / 2, angle: 0, scale };
}

/** How far along that line a card lies. High comes first, with `high` cards. */
export function openedOffset(index: number, high: number): number {
  return (OPENED_CARD - lineWidth()) / 2 + index * pitch() + (index < high ? 0 : OPENED_CARD - pitch() + GAP);
}

/** Where the spread hand takes a touch. */
export function openedBox(layout: Layout, place: number): Box {
  const frame = openedFrame(layout, place);
  const rest = (lineWidth() - LENGTH) * frame.scale;
  const [across, down] = [Math.cos(frame.angle), Math.abs(Math.sin(frame.angle))];
  return boxAt(frame, LENGTH * frame.scale + rest * across, LENGTH * frame.scale + rest * down);
}
