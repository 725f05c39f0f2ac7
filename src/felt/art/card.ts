import type { Art, Pen } from '../picture';
import {
  fill,
  GOLD,
  IVORY,
  NIGHT,
  outline,
  oval,
  RED,
  roundedRect,
  shadowed,
  withSavedPen,
  withStops,
  write,
} from './pen';
import { inkOf } from './suit-inks';
import { paintSuit, type SuitSign } from './suits';

export const CARD_SHAPE = 1.4;

export type Face = { readonly index: string; readonly suit: SuitSign } | { readonly joker: string };

const BACK = '#9c1722';
export const PURPLE = '#5b2a91';
/** How much each card adds to a pile's height, on a card 100 wide. */
const THICKNESS = 1.1;

const CROWNS: Readonly<Record<string, string>> = {
  K: 'M-19 9L-23-11L-11-2L0-16L11-2L23-11L19 9Z',
  Q: 'M-17 9L-23-7L-13 0L-11-12L-4-2L0-15L4-2L11-12L13 0L23-7L17 9Z',
  J: 'M-19 9C-22-8-4-12 6-6C10-15 18-17 24-15C22-8 18-4 14-1Q19 3 18 9Z',
};

/** Every card is painted 100 by 140, and scaled. */
export function cardArt(key: string, width: number, paint: (pen: Pen) => void): Art {
  return {
    key: `card:${key}:${width}`,
    width,
    height: width * CARD_SHAPE,
    paint(pen) {
      pen.scale(width / 100, width / 100);
      paint(pen);
    },
  };
}

export function paintBlankCard(pen: Pen, y: number, shadow: boolean): void {
  roundedRect(pen, 0, y, 100, 140, 9);
  if (shadow) shadowed(pen, 6, 2.5, () => fill(pen, IVORY));
  else fill(pen, IVORY);
  outline(pen, 'rgba(70, 55, 35, 0.5)', 0.8);
}

function paintBack(pen: Pen): void {
  roundedRect(pen, 0, 0, 88, 128, 5);
  fill(pen, withStops(pen.createLinearGradient(-44, -64, 44, 64), '#b3202b', BACK, '#7c101a'));
  withSavedPen(pen, () => {
    roundedRect(pen, 0, 0, 79, 119, 3);
    outline(pen, GOLD, 1.3);
    pen.clip();
    // Dragon scales.
    pen.beginPath();
    for (let row = -9; row <= 8; row++) {
      for (let x = row % 2 === 0 ? -49 : -42; x < 50; x += 14) {
        pen.moveTo(x + 7, row * 7.5);
        pen.arc(x, row * 7.5, 7, 0, Math.PI);
      }
    }
    outline(pen, 'rgba(244, 205, 140, 0.45)', 1);
  });
  oval(pen, 0, 0, 21);
  fill(pen, '#6f0d16');
  outline(pen, GOLD, 1.6);
  // An old cash coin.
  oval(pen, 0, 0, 14.5);
  fill(pen, GOLD);
  pen.beginPath();
  pen.rect(-5, -5, 10, 10);
  fill(pen, '#6f0d16');
}

export function paintJester(pen: Pen): void {
  const horns = [
    ['M-22 20C-24 2-30-6-39 2C-38-22-10-20 0 20Z', RED, -39, 6],
    ['M22 20C24 2 30-6 39 2C38-22 10-20 0 20Z', '#17794e', 39, 6],
    ['M-14 20C-14 0-8-16 0-26C8-16 14 0 14 20Z', PURPLE, 0, -27],
  ] as const;
  oval(pen, 0, 36, 19, 23);
  fill(pen, '#f6d9b4');
  outline(pen, NIGHT, 1.4);
  for (const [shape, colour, x, y] of horns) {
    pen.fillStyle = colour;
    pen.fill(new Path2D(shape));
    oval(pen, x, y, 5);
    fill(pen, '#dba42c');
  }
  roundedRect(pen, 0, 21, 47, 8, 4);
  fill(pen, '#dba42c');
  for (const x of [-7, 7]) {
    oval(pen, x, 34, 2.3);
    fill(pen, NIGHT);
  }
  pen.beginPath();
  pen.arc(0, 40, 11, 0.35, Math.PI - 0.35);
  outline(pen, RED, 2.6);
}

function paintJoker(pen: Pen, name: string): void {
  write(pen, name.toUpperCase(), 0, -50, 27, PURPLE, 88);
  paintJester(pen);
}

function paintIndex(pen: Pen, index: string, suit: SuitSign): void {
  const ink = inkOf(suit);
  const crown = CROWNS[index];
  // A 10 is written with the letter O, because the font's zero has a slash. The index stays in the left half, because
  // only that half shows when cards are fanned.
  write(pen, index.replace('0', 'O'), -24, -39, 60, ink, 44);
  paintSuit(pen, suit, -31, 4, 24, ink);
  if (!crown) return paintSuit(pen, suit, 14, 34, 56, ink);
  roundedRect(pen, 14, 26, 58, 74, 6);
  fill(pen, '#f8ecc8');
  outline(pen, '#c79a35', 1.5);
  paintSuit(pen, suit, 14, 39, 39, ink);
  pen.translate(14, 8);
  pen.fillStyle = '#c9931f';
  pen.fill(new Path2D(crown));
}

export function faceArt(face: Face, width: number): Art {
  return cardArt(Object.values(face).join(''), width, (pen) => {
    paintBlankCard(pen, 0, true);
    if ('joker' in face) paintJoker(pen, face.joker);
    else paintIndex(pen, face.index, face.suit);
  });
}

/** A squared pile, face down. Its top card is in the middle, and the others show as edges below. */
export function pileArt(cards: number, width: number): Art {
  const edges = Math.min(cards - 1, 4 + Math.round(cards / 9));
  return cardArt(`pile-${edges}`, width, (pen) => {
    for (let edge = edges; edge >= 0; edge--) paintBlankCard(pen, edge * THICKNESS, edge === edges);
    paintBack(pen);
  });
}

export function backArt(width: number): Art {
  return pileArt(1, width);
}
