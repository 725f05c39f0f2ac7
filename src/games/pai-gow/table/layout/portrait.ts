import { boxAt } from '../../../../felt/geometry';
import { edgeOf, seatsOf } from './arc';
import type { Layout } from './layout';

export const PORTRAIT = { width: 820, height: 980 } as const;

/** The tallest that the table grows, so that it stays within a thumb's reach on a narrow phone. */
const TALLEST = 1180;

/** The seats wrap round a horseshoe, and the dealer's things take two rows instead of one. */
export function portrait(width: number, height: number, unit: number): Layout {
  const middle = width / 2;
  const spare = Math.min(height, TALLEST) - PORTRAIT.height;
  const top = 42 + Math.max(0, height - TALLEST);
  const rowY = height - 412 - spare * 0.3;
  const outline = { width, height, top, side: 22, shoulder: rowY - 60 };
  const heart = { x: middle, y: rowY - 190 - spare * 0.2 };
  return {
    unit,
    width,
    height,
    edge: edgeOf(outline),
    seats: seatsOf(outline, [0.07, 0.24, 0.422], 1),
    row: { x: middle, y: rowY },
    dealer: { x: middle, y: height - 284 - spare * 0.15 },
    title: heart,
    deck: { x: middle - 260, y: height - 160 },
    holder: { x: middle - 287, y: height - 50 },
    sign: { x: width - 72, y: top - 4 },
    rack: { x: middle - 212, y: height - 88, width: 424, height: 80 },
    tray: { x: middle - 152, y: height - 202, width: 320, height: 102 },
    push: { x: middle, y: rowY - 114 },
    saucer: { x: middle + 298, y: height - 50 },
    cup: { x: middle + 204, y: height - 146 },
    lid: { x: middle + 306, y: height - 176 },
    closeUp: boxAt(heart, 272, 226),
    machine: { x: middle + 288, y: height - 112 },
  };
}
