import { boxAt, FULL_TURN, shift, type Box, type Point } from '../../../felt/geometry';

export interface Layout {
  readonly unit: number;
  readonly width: number;
  readonly height: number;
  /** The middle of the table. */
  readonly bowl: Point;
  /** The zhuangyuan's tray is the first, and each of the others is one step on. */
  readonly trays: { readonly first: Point; readonly step: Point };
  /** The board that lists the zhuangyuans. */
  readonly board: Box;
  /** The game's name, where there is room for it. */
  readonly title: Point | null;
}

/** The table is round, and seen a little from the side. These are its two radii. */
export const TOP = { across: 380, down: 306 };
export const BOWL_RADIUS = 140;
export const CARD = { width: 136, height: 84 };
export const TRAY = { width: 128, height: 102 };

const RING = { across: 300, down: 244 };
/** The table with the players round it. */
const ZONE = { width: 810, height: 654 };
const BOARD = { width: 232, height: 164 };
const MARGIN = 6;
const LANDSCAPE = { width: BOARD.width + ZONE.width + TRAY.width + 2 * MARGIN, height: ZONE.height };
const PORTRAIT = { width: ZONE.width, height: ZONE.height + TRAY.height + BOARD.height + 5 * MARGIN };

/** The top left corner stays clear, as that is where speech shows. */
function landscape(width: number, height: number, unit: number): Layout {
  const gap = Math.min(40, (width - LANDSCAPE.width) / 4);
  const left = (width - LANDSCAPE.width) / 2 - gap + MARGIN;
  const top = (height - ZONE.height) / 2;
  const bowl = { x: left + BOARD.width + gap + ZONE.width / 2, y: height / 2 };
  const step = { x: 0, y: TRAY.height + MARGIN };
  return {
    ...{ unit, width, height, bowl },
    trays: { first: shift(bowl, ZONE.width / 2 + gap + TRAY.width / 2, -2.5 * step.y), step },
    board: { x: left, y: top + 128, width: BOARD.width, height: ZONE.height - 128 - MARGIN },
    title: { x: left + BOARD.width / 2, y: top + 62 },
  };
}

function portrait(width: number, height: number, unit: number): Layout {
  const gap = Math.min(30, (height - PORTRAIT.height) / 4) + MARGIN;
  const top = (height - ZONE.height - TRAY.height - BOARD.height - 2 * gap) / 2;
  const bowl = { x: width / 2, y: top + ZONE.height / 2 };
  const step = { x: TRAY.width + MARGIN, y: 0 };
  const first = shift(bowl, -2.5 * step.x, ZONE.height / 2 + gap + TRAY.height / 2);
  const board = { x: width / 2, y: first.y + TRAY.height / 2 + gap + BOARD.height / 2 };
  return {
    ...{ unit, width, height, bowl },
    trays: { first, step },
    board: boxAt(board, 6 * step.x - MARGIN, BOARD.height),
    title: null,
  };
}

/** The layout that makes the most of an area, given in CSS pixels. */
export function layOut(width: number, height: number): Layout {
  const fit = (least: typeof ZONE): number => Math.min(width / least.width, height / least.height);
  const unit = Math.max(fit(LANDSCAPE), fit(PORTRAIT));
  return (unit === fit(LANDSCAPE) ? landscape : portrait)(width / unit, height / unit, unit);
}

export function trayAt({ trays: { first, step } }: Layout, index: number): Point {
  return shift(first, step.x * index, step.y * index);
}

/** One of the four corners that the round table leaves free. */
export function cornerAt({ bowl }: Layout, across: 1 | -1, down: 1 | -1): Point {
  return shift(bowl, across * 346, down * 276);
}

/**
 * The ring of seats, counter-clockwise from the bottom. `travelled` is measured in player cards, not in table units.
 * Seats at equal steps of it then never overlap, whether they are side by side or one above the other.
 */
const RING_PATH: readonly (Point & { travelled: number })[] = ((): (Point & { travelled: number })[] => {
  const path = [{ x: 0, y: RING.down, travelled: 0 }];
  for (let step = 1, last = path[0]; last && step <= 1440; step++, last = path.at(-1)) {
    const angle = (step / 1440) * FULL_TURN;
    const [x, y] = [Math.sin(angle) * RING.across, Math.cos(angle) * RING.down];
    const stride = Math.max(Math.abs(x - last.x) / CARD.width, Math.abs(y - last.y) / CARD.height);
    path.push({ x, y, travelled: last.travelled + stride });
  }
  return path;
})();

export function seatAt({ bowl }: Layout, player: number, seats: number): Point {
  const travelled = ((RING_PATH.at(-1)?.travelled ?? 0) * player) / seats;
  const { x = 0, y = 0 } = RING_PATH.find((point) => point.travelled >= travelled) ?? {};
  return shift(bowl, x, y);
}

export function cardBox(layout: Layout, player: number, seats: number): Box {
  return boxAt(seatAt(layout, player, seats), CARD.width, CARD.height);
}

/** The point `clearance` beyond the edge of a player's card: away from the bowl (1), or towards it (-1). */
export function besideCard(layout: Layout, player: number, seats: number, side: 1 | -1, clearance: number): Point {
  const seat = seatAt(layout, player, seats);
  const [x, y] = [seat.x - layout.bowl.x, seat.y - layout.bowl.y];
  const edge = Math.min(CARD.width / 2 / Math.abs(x), CARD.height / 2 / Math.abs(y));
  const fraction = side * (edge + clearance / Math.hypot(x, y));
  return shift(seat, x * fraction, y * fraction);
}
