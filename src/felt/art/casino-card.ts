import type { Art, Pen } from '../picture';
import { cardArt, paintBlankCard, paintJester, PURPLE, type Face } from './card';
import { isCourt, paintCourt } from './court';
import { withSavedPen, write } from './pen';
import { PIPS } from './pips';
import { line, shape } from './shapes';
import { inkOf } from './suit-inks';
import { paintSuit, type SuitSign } from './suits';

const CORNER = -36;
const FRAME = 'M-23-56H23V56H-23Z';

function inBothCorners(pen: Pen, draw: () => void): void {
  for (let corner = 0; corner < 2; corner++) {
    draw();
    pen.rotate(Math.PI);
  }
}

function paintPips(pen: Pen, index: string, suit: SuitSign): void {
  const size = index !== 'A' ? 18 : suit === 's' ? 52 : 40;
  for (const { x, y } of PIPS[index] ?? []) {
    withSavedPen(pen, () => {
      pen.translate(x, y);
      if (y > 0) pen.rotate(Math.PI);
      paintSuit(pen, suit, 0, 0, size, inkOf(suit));
    });
  }
}

function paintRanked(pen: Pen, index: string, suit: SuitSign): void {
  // The frame keeps the suit in the corner from being counted as a pip.
  if (index !== 'A') shape(pen, FRAME, '#faf0cf');
  (isCourt(index) ? paintCourt : paintPips)(pen, index, suit);
  if (index !== 'A') line(pen, FRAME, '#7d97c4', 1);
  inBothCorners(pen, () => {
    withSavedPen(pen, () => {
      // An index is tall and narrow. A 10 is written with the letter O, because the font's zero has a slash.
      pen.translate(CORNER, -51);
      pen.scale(index === '10' ? 0.56 : 0.82, 1);
      write(pen, index.replace('0', 'O'), 0, 0, 37, inkOf(suit), index === '10' ? 44 : 30);
    });
    paintSuit(pen, suit, CORNER, -20, 24, inkOf(suit));
  });
}

function paintJoker(pen: Pen, name: string): void {
  withSavedPen(pen, () => {
    pen.translate(0, -11);
    pen.scale(0.68, 0.8);
    paintJester(pen);
  });
  const letters = [...name.toUpperCase()];
  inBothCorners(pen, () => letters.forEach((letter, i) => write(pen, letter, CORNER - 2, -56 + i * 18, 20, PURPLE)));
}

/** A card as a casino has it: an index in two corners, and pips or a court figure between them. */
export function casinoFaceArt(face: Face, width: number): Art {
  return cardArt(`casino-${Object.values(face).join('')}`, width, (pen) => {
    paintBlankCard(pen, 0, true);
    if ('joker' in face) paintJoker(pen, face.joker);
    else paintRanked(pen, face.index, face.suit);
  });
}
