import { THICKNESS, TILT } from '../../../../felt/chips/art/paint-chip';
import { shift, type Box, type Point } from '../../../../felt/geometry';
import type { SideBet } from '../../procedure/side-bets';
import { DEALER } from '../../procedure/state';
import type { Layout } from './layout';
import { betAt, isEndSeat } from './positions';

// Where real chips stand. A stack grows up the screen, whatever the angle of its seat.

/** The radius of a main bet's chips, of a side bet's, and of a commission that is prepaid. */
export const RADIUS = { main: 26, side: 22, prepaid: 17 } as const;
/** A stack stands this far below the middle of its circle, so that a low one looks centred on it. */
export const STANDS_BELOW = 14;
/** How far a main bet or its pay may rise before it covers the player's cards. A taller one stands farther forward. */
const HEADROOM = 58;
/** A taller stack would hide its neighbours, so the rest stands beside it. */
export const TALLEST = 12;

interface Spot {
  readonly place: number;
  readonly bet?: SideBet;
}

export function radiusOf({ bet }: Spot): number {
  return bet ? RADIUS.side : RADIUS.main;
}

/** How tall a stack of this many chips is drawn. */
export function heightOf(chips: number, radius: number): number {
  return radius * (2 * TILT + THICKNESS * Math.min(chips, TALLEST));
}

/** How far below the middle of its circle a stack of this many chips stands. */
export function dropOf({ place, bet }: Spot, chips: number): number {
  return bet || place === DEALER || isEndSeat(place)
    ? STANDS_BELOW
    : Math.max(STANDS_BELOW, heightOf(chips, RADIUS.main) - HEADROOM);
}

/** Which side of a bet its pay goes: towards the middle of the table, clear of the player's cards. */
export function paySide(place: number): 1 | -1 {
  return place <= 3 ? -1 : 1;
}

export function prepaidAt(layout: Layout, place: number): Point {
  const [across, down] = isEndSeat(place) ? [104, 0] : [-52, 30];
  return shift(betAt(layout, place), paySide(place) * across, STANDS_BELOW + down);
}

type ChipTray = Readonly<Record<'floor' | 'undo' | 'clear' | 'confirm', Box>>;

/** With real chips, the tray's corner holds the working stack above one line of buttons. */
export function chipTrayOf({ tray: { sum, times, undo, clear, pay, commission } }: Layout): ChipTray {
  const span = (from: Box, to: Box): Box => ({ ...from, width: to.x + to.width - from.x });
  if (times.y === pay.y) {
    const above = { ...span(times, commission), y: sum.y, height: sum.height };
    return { floor: sum.y === pay.y ? span(sum, times) : above, undo, clear, confirm: span(pay, commission) };
  }
  const half = { ...pay, width: pay.width / 2 - 2 };
  return { floor: span(sum, clear), undo: half, clear: { ...half, x: pay.x + half.width + 4 }, confirm: commission };
}
