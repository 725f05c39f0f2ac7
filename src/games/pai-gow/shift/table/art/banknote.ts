import { formatMoney, type Cents } from '../../../../../engine/money';
import { fill, outline, oval, roundedRect, shadowed, withSavedPen, write } from '../../../../../felt/art/pen';
import { FULL_TURN } from '../../../../../felt/geometry';
import type { Art, Pen } from '../../../../../felt/picture';

/** A note is painted at this size, and scaled. */
const PLATE = { width: 116, height: 54 } as const;
const SCALE = 1.25;
export const NOTE = { width: PLATE.width * SCALE, height: PLATE.height * SCALE } as const;

const INK = '#27402f';
/** The tints are close to each other, as on real notes, so that a dealer has to read the number. */
const TINTS: Readonly<Record<Cents, string>> = {
  100: '#e4e6d4',
  500: '#e6dfe2',
  1000: '#ece0c8',
  2000: '#dbe8d0',
  5000: '#ecdcd6',
  10000: '#d8e4e6',
};

function paintRosette(pen: Pen, x: number, y: number, radius: number): void {
  for (let petal = 0; petal < 6; petal++) {
    pen.beginPath();
    pen.ellipse(x, y, radius, radius * 0.42, (petal * FULL_TURN) / 12, 0, FULL_TURN);
    outline(pen, 'rgba(39, 64, 47, 0.5)', 0.6);
  }
}

function paintCashCoin(pen: Pen, x: number, y: number, paper: string): void {
  oval(pen, x, y, 13);
  fill(pen, INK);
  oval(pen, x, y, 10.5);
  outline(pen, paper, 0.8);
  pen.fillStyle = paper;
  pen.fillRect(x - 4, y - 4, 8, 8);
}

/** A note of our own design. Its value is along the top, which is the part that shows in a spread column. */
export function noteArt(value: Cents, side: 'face' | 'back', specimen: string): Art {
  const { width, height } = PLATE;
  const paper = TINTS[value] ?? '#e4e6d4';
  return {
    key: `banknote:${value}:${side}:${specimen}`,
    ...NOTE,
    paint(pen) {
      pen.scale(SCALE, SCALE);
      roundedRect(pen, 0, 0, width, height, 2);
      shadowed(pen, 3, -0.5, () => fill(pen, paper));
      roundedRect(pen, 0, 0, width - 6, height - 6, 2);
      if (side === 'back') fill(pen, 'rgba(46, 112, 70, 0.26)');
      outline(pen, INK, 1);
      withSavedPen(pen, () => {
        pen.clip();
        for (const x of side === 'back' ? [10, 25, 40] : [32]) paintRosette(pen, x, 0, 21);
      });
      if (side === 'face') paintCashCoin(pen, 32, 0, paper);
      write(pen, formatMoney(value), -27, -12, 21, INK, 52);
      write(pen, specimen, -24, 14, 9, INK, 56);
    },
  };
}
