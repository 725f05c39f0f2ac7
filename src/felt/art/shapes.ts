import { fill, oval, type Ink } from './pen';
import type { Pen } from '../picture';

/** Fills an SVG path. */
export function shape(pen: Pen, path: string, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(new Path2D(path));
}

/** Strokes an SVG path. */
export function line(pen: Pen, path: string, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(new Path2D(path));
}

export function spot(pen: Pen, x: number, y: number, across: number, down: number, ink: Ink): void {
  oval(pen, x, y, across, down);
  fill(pen, ink);
}

/** Draws something, and then its mirror image. */
export function mirrored(pen: Pen, draw: (side: 1 | -1) => void): void {
  for (const side of [1, -1] as const) {
    pen.save();
    pen.scale(side, 1);
    draw(side);
    pen.restore();
  }
}
