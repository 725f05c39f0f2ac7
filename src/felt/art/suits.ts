import type { Pen } from '../picture';
import { withSavedPen } from './pen';

export type SuitSign = 'c' | 'd' | 'h' | 's';

/** Each fills a square of 100 around its middle. */
const SHAPES: Readonly<Record<SuitSign, string>> = {
  d: 'M0-52Q18-22 42 0Q18 22 0 52Q-18 22-42 0Q-18-22 0-52Z',
  h: 'M0 49C-12 28-48 6-48-21C-48-52-8-55 0-24C8-55 48-52 48-21C48 6 12 28 0 49Z',
  s: 'M0-52C12-30 46-12 46 12C46 36 16 39 5 21C6 36 11 44 19 50H-19C-11 44-6 36-5 21C-16 39-46 36-46 12C-46-12-12-30 0-52Z',
  // The leaves stand well apart, or a small club looks like a spade.
  c: 'M-5-12A20.5 20.5 0 1 1 5-12V5H10A20.5 20.5 0 1 1 10 17H4C5 34 10 44 18 50H-18C-10 44-5 34-4 17H-10A20.5 20.5 0 1 1-10 5H-5Z',
};

export function paintSuit(pen: Pen, suit: SuitSign, x: number, y: number, size: number, ink: string): void {
  withSavedPen(pen, () => {
    pen.translate(x, y);
    pen.scale(size / 100, size / 100);
    pen.fillStyle = ink;
    pen.fill(new Path2D(SHAPES[suit]));
  });
}
