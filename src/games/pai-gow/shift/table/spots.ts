import { memoizeLast } from '../../../../engine/memoize';
import { boxAt, centre, pointInFrame, shift, type Box, type Point } from '../../../../felt/geometry';
import { chairAt, standingAt } from '../../table/layout/chairs';
import type { Layout } from '../../table/layout/layout';
import { inView, SEAT, seatOf } from '../../table/layout/positions';

/** Where a shift's things lie. */
export interface Spots {
  /** The middle of the table, which is free between rounds. */
  readonly desk: Box;
  /** Its three parts. What comes in lies on the dealer's left, and what goes out on their right. */
  readonly left: Box;
  readonly middle: Box;
  readonly right: Box;
  readonly tipBox: Box;
  readonly slot: Box;
  readonly hands: Point;
  readonly pen: Point;
  readonly bag: Box;
  /** The dealer's way out, at their left shoulder. The relief waits there. */
  readonly wayOut: Box;
  readonly floor: Point;
  readonly guard: Point;
}

const DESK = { width: 780, height: 320 } as const;
const SIDE_WIDTH = 262;

export const spotsOf = memoizeLast((layout: Layout): Spots => {
  const { width, height, rack } = layout;
  const upright = height > width;
  const bottom = upright ? height - 218 : rack.y - 14;
  const desk = { x: (width - DESK.width) / 2, y: bottom - DESK.height, ...DESK };
  const rail = Math.max(40, (layout.edge[0]?.x ?? 0) - 10);
  const near = { x: width / 2, y: upright ? height - 152 : height - 48 };
  return {
    desk,
    left: { ...desk, width: SIDE_WIDTH },
    middle: { ...desk, x: desk.x + SIDE_WIDTH, width: DESK.width - 2 * SIDE_WIDTH },
    right: { ...desk, x: desk.x + DESK.width - SIDE_WIDTH, width: SIDE_WIDTH },
    tipBox: boxAt({ x: rail, y: height - 44 }, 72, 68),
    slot: boxAt({ x: width - rail + 10, y: height - 44 }, 58, 68),
    hands: shift(near, upright ? 172 : 340, 0),
    pen: shift(near, upright ? 36 : 196, 0),
    bag: boxAt(upright ? shift(near, -100, 0) : { x: width / 2 + 456, y: height - 190 }, 112, 116),
    wayOut: boxAt({ x: rail, y: height - 220 }, 80, 180),
    floor: standingAt(layout, 3),
    guard: standingAt(layout, 2),
  };
});

/** The felt in front of a player. */
export function frontOf(layout: Layout, place: number): Box {
  const seat = seatOf(layout, place);
  return boxAt(pointInFrame(seat, 0, SEAT.hands + 20), 190 * seat.scale);
}

/** The player themselves, beyond the rail. */
export function personAt(layout: Layout, place: number): Box {
  return inView(layout, boxAt(chairAt(layout, place), 76, 84));
}

export function staffBox(layout: Layout, neck: Point): Box {
  return inView(layout, boxAt(shift(neck, 0, -4), 70, 110));
}

/** Where a player's hand is when they hold something out. */
export function heldAt(layout: Layout, place: number): Point {
  return pointInFrame(seatOf(layout, place), 0, SEAT.hands - 14);
}

/** Where the slot and the tip box take a drop: they are small, and in a corner. */
export function around(box: Box): Box {
  return boxAt(centre(box), box.width + 56, box.height + 56);
}
