import { clamp } from '../../../../felt/geometry';
import type { Layout } from './layout';
import { cornerTray, twoLineHeight, twoLineTray } from './pay-tray';
import { edgeOf, seatsOf } from './table-edge';

export const LANDSCAPE = { width: 1180, height: 670 } as const;
/** A tablet leaves room round the table for the whole of each player. */
export const ROOMY = { width: 1240, height: 748 } as const;
/** A phone on its side: the players move out of view and the rows close up, so that the cards stay large. */
export const SQUAT = { width: 1180, height: 560 } as const;
/** A low tablet does the same, but keeps the height for a tray of two lines. */
export const LOW = { width: 1180, height: 584 } as const;

/** Below this scale, two lines of buttons that are a finger tall would take too much of the table. */
const SMALLEST_FOR_TWO_LINES = 0.72;
/** From the middle of the dealer's cards to the row of stacks, and to the tray. */
const [TO_ROW, TO_TRAY] = [119, 62];

export function landscape(width: number, height: number, unit: number): Layout {
  const squat = height < LANDSCAPE.height - 1;
  const headroom = clamp(height - LANDSCAPE.height, 0, ROOMY.height - LANDSCAPE.height);
  const spare = height - headroom - (squat ? SQUAT : LANDSCAPE).height;
  const middle = width / 2;
  // On a very wide screen the table stops growing, so that everything stays within reach.
  const side = Math.max(squat ? 8 : clamp(middle - 582, 8, 52), middle - 700);
  const corner = Math.max(8, middle - 700);
  const wing = (middle - side - 582) * 0.55;
  const [left, right] = [middle - 590 - wing, middle + 590 + wing];
  const twoLines = unit >= SMALLEST_FOR_TWO_LINES;
  const trayHeight = twoLines ? twoLineHeight(unit) : 80;
  const trayBox = { x: middle + 126, y: height - trayHeight - 4, width: 296 + Math.min(wing, 44), height: trayHeight };
  const dealerY = Math.min(height - (squat ? 163 : 170) - spare * 0.2, trayBox.y - TO_TRAY);
  const rowY = Math.min((squat ? 278 : 372) + headroom + spare * 0.55, dealerY - TO_ROW);
  const aboveTray = trayBox.y - dealerY + 62;
  const outline = { width, height, side, top: squat ? 0 : 38 + headroom * 0.86 + spare * 0.1, shoulder: rowY + 58 };
  return {
    unit,
    width,
    height,
    edge: edgeOf(outline),
    seats: seatsOf(outline, [squat ? 0.1 : 0.118, 0.278, 0.428], squat ? 0.86 : 1),
    row: { x: middle, y: rowY },
    dealer: { x: middle, y: dealerY },
    title: squat ? null : { x: middle, y: rowY - 92 },
    deck: { x: left + 128, y: height - (squat ? 168 : 178) },
    holder: { x: left + 134, y: height - 56 },
    sign: { x: width - corner - 66, y: squat ? 32 : 40 },
    rack: { x: middle - 310, y: height - 88, width: 432, height: 80 },
    tray: twoLines ? twoLineTray(trayBox) : cornerTray({ ...trayBox, width: 464 }),
    besideTray: {
      cup: { x: right - 140, y: trayBox.y - 62 },
      lid: { x: right - 58, y: trayBox.y - 126 },
      closeUp: { x: middle + 126, y: dealerY - 64, width: aboveTray * 1.15, height: aboveTray },
    },
    house: { x: middle - 340, y: dealerY },
    envy: { x: middle - 348, y: height - 48 },
    pays: { x: width - corner - 66, y: squat ? 90 : 98 },
    history: { x: corner + 58, y: squat ? 90 : 106 },
    stray: { x: middle + 362, y: rowY + 44 },
    push: { x: middle + 358, y: dealerY },
    saucer: { x: right - 94, y: height - 50 },
    cup: { x: right - 156, y: height - 138 },
    lid: { x: right - 86, y: height - 212 },
    closeUp: { x: middle + 126, y: dealerY - 64, width: 256, height: 222 },
    machine: { x: right - 104, y: height - 122 },
  };
}
