import { shift, type Box, type Point } from '../../../../felt/geometry';
import type { SideBet } from '../../procedure/side-bets';
import { DEALER } from '../../procedure/state';
import type { Layout } from './layout';
import { betAt } from './positions';

// Where real chips stand. A stack grows up the screen, whatever the angle of its seat.

/** The radius of a main bet's chips, of a side bet's, and of a commission that is prepaid. */
export const RADIUS = { main: 26, side: 22, prepaid: 17 } as const;
/** A stack stands this far below the middle of its circle, so that a low one looks centred on it. */
export const STANDS_BELOW = 14;

interface Spot {
  readonly place: number;
  readonly bet?: SideBet;
}

export function radiusOf({ bet }: Spot): number {
  return bet ? RADIUS.side : RADIUS.main;
}

/** Which side of a bet its pay goes: away from the Fortune spot, or at the ends, away from the player's cards. */
export function paySide(place: number): 1 | -1 {
  if (place === DEALER) return -1;
  return [2, 3, 6].includes(place) ? 1 : -1;
}

/** Where a pay stands, given the foot of its bet and how wide that is. It touches the bet. */
export function besideBet(spot: Spot, foot: Point, width: number): Point {
  // There is no room beside a side bet, so its pay stands half in front of it.
  if (spot.bet) return shift(foot, 10, 20);
  return shift(foot, paySide(spot.place) * (width / 2 + RADIUS.main), 0);
}

export function prepaidAt(layout: Layout, place: number): Point {
  return shift(betAt(layout, place), paySide(place) * 40, STANDS_BELOW + 46);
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
