import type { Pen } from '../picture';
import { withSavedPen } from './pen';

export type SuitSign = 'c' | 'd' | 'h' | 's';

/** Each fills a square of 100 around its middle. */
const SHAPES: Readonly<Record<SuitSign, string>> = {
  d: 'M0-52Q18-22 42 0Q18 22 0 52Q-18 22-42 0Q-18-22 0-52Z',
  h: 'M0 49C-12 28-48 6-48-21C-48-52-8-55 0-24C8-55 48-52 48-21C48 6 12 28 0 49Z',
  s: 'M0-52C12-30 46-12 46 12C46 36 16 39 5 21C6 36 11 44 19 50H-19C-11 44-6 36-5 21C-16 39-46 36-46 12C-46-12-12-30 0-52Z',
  c: 'M-13-9A23 23 0 1 1 13-9A23 23 0 1 1 5 20C6 36 11 44 19 50H-19C-11 44-6 36-5 20A23 23 0 1 1-13-9Z',
};

export function paintSuit(pen: Pen, suit: SuitSign, x: number, y: number, size: number, ink: string): void {
  withSavedPen(pen, () => {
    pen.translate(x, y);
    pen.scale(size / 100, size / 100);
    pen.fillStyle = ink;
    pen.fill(new Path2D(SHAPES[suit]));
  });
}
