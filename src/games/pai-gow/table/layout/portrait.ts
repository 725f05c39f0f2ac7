import { boxAt } from '../../../../felt/geometry';
import type { Layout } from './layout';
import { oneLineTray, twoLineTray } from './pay-tray';
import { edgeOf, seatsOf } from './table-edge';

const PORTRAIT = { width: 820, height: 980 } as const;
/** A tablet leaves room round the table for the whole of each player. */
export const ROOMY_PORTRAIT = { width: 920, height: 1050 } as const;
/** A phone gives the tray a line of its own, as its buttons would be too narrow beside the cup. */
export const NARROW = { width: 820, height: 1107 } as const;
/** In CSS pixels. */
export const PHONE_WIDTH = 640;

/** The tallest that the table grows, so that it stays within a thumb's reach on a narrow phone. */
const TALLEST = 1180;

/** The seats wrap round a horseshoe, and the dealer's things take two rows instead of one. */
export function portrait(width: number, height: number, unit: number): Layout {
  const middle = width / 2;
  const phone = Math.round(width * unit) < PHONE_WIDTH;
  const headroom = phone ? 0 : ROOMY_PORTRAIT.height - PORTRAIT.height;
  const spare = Math.min(height - headroom, TALLEST) - PORTRAIT.height;
  const corner = 42 + Math.max(0, height - headroom - TALLEST);
  const top = corner + headroom;
  const dealerY = height - (phone ? 411 : 284 + spare * 0.45);
  const rowY = dealerY - 128 - spare * 0.05;
  const outline = { width, height, top, side: phone ? 22 : 66, shoulder: rowY - (phone ? 60 : 10) };
  const heart = { x: middle, y: rowY - 190 - spare * 0.15 };
  const line = oneLineTray({ x: middle - 392, y: dealerY + 76, width: 788, height: 94 });
  return {
    unit,
    width,
    height,
    edge: edgeOf(outline),
    seats: seatsOf(outline, phone ? [0.07, 0.24, 0.422] : [0.1, 0.255, 0.42], 1),
    row: { x: middle, y: rowY },
    dealer: { x: middle, y: dealerY },
    title: heart,
    deck: { x: middle - 270, y: height - 160 },
    holder: { x: middle - 287, y: height - 50 },
    sign: { x: width - 66, y: corner - 11 },
    rack: { x: middle - 212, y: height - 88, width: 424, height: 80 },
    tray: phone ? line : twoLineTray({ x: middle - 110, y: dealerY + 70, width: 304, height: height - 161 - dealerY }),
    house: { x: middle - 144, y: height - 162 },
    envy: { x: middle - 334, y: dealerY },
    pays: { x: width - 66, y: corner + 46 },
    history: { x: 66, y: corner + 46 },
    stray: { x: middle + 110, y: height - 164 },
    push: { x: middle, y: rowY - 114 },
    saucer: { x: middle + 298, y: height - 50 },
    cup: { x: middle + 240, y: height - 146 },
    lid: { x: middle + 338, y: height - 186 },
    closeUp: boxAt(heart, 272, 226),
    machine: { x: middle + 288, y: height - 112 },
  };
}
