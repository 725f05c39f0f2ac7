import { boxAt } from '../../../../felt/geometry';
import { edgeOf, seatsOf } from './arc';
import type { Layout } from './layout';
import { twoLineTray } from './tray';

export const PORTRAIT = { width: 820, height: 980 } as const;

/** The tallest that the table grows, so that it stays within a thumb's reach on a narrow phone. */
const TALLEST = 1180;

/** The seats wrap round a horseshoe, and the dealer's things take two rows instead of one. */
export function portrait(width: number, height: number, unit: number): Layout {
  const middle = width / 2;
  const spare = Math.min(height, TALLEST) - PORTRAIT.height;
  const top = 42 + Math.max(0, height - TALLEST);
  const rowY = height - 412 - spare * 0.5;
  const outline = { width, height, top, side: 22, shoulder: rowY - 60 };
  const heart = { x: middle, y: rowY - 190 - spare * 0.15 };
  const dealerY = height - 284 - spare * 0.45;
  return {
    unit,
    width,
    height,
    edge: edgeOf(outline),
    seats: seatsOf(outline, [0.07, 0.24, 0.422], 1),
    row: { x: middle, y: rowY },
    dealer: { x: middle, y: dealerY },
    title: heart,
    deck: { x: middle - 270, y: height - 160 },
    holder: { x: middle - 287, y: height - 50 },
    sign: { x: width - 66, y: top - 11 },
    rack: { x: middle - 212, y: height - 88, width: 424, height: 80 },
    // On a phone the tray spreads over the cup's corner, to keep its buttons a finger wide.
    tray: twoLineTray({
      x: middle - 104,
      y: dealerY + 78,
      width: unit < 0.8 ? 510 : 326,
      height: height - 98 - dealerY - 78,
    }),
    house: { x: middle - 144, y: height - 162 },
    envy: { x: middle - 334, y: dealerY },
    pays: { x: width - 66, y: top + 46 },
    history: { x: 66, y: top + 46 },
    stray: { x: middle + 110, y: height - 164 },
    push: { x: middle, y: rowY - 114 },
    saucer: { x: middle + 298, y: height - 50 },
    cup: { x: middle + 204, y: height - 146 },
    lid: { x: middle + 306, y: height - 176 },
    closeUp: boxAt(heart, 272, 226),
    machine: { x: middle + 288, y: height - 112 },
  };
}
