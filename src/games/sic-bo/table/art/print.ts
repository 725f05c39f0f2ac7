import { paintPips } from '../../../../felt/art/dice';
import { fill, font, IVORY, outline, roundedRect, withSavedPen, write, type Ink } from '../../../../felt/art/pen';
import type { Pen } from '../../../../felt/picture';

/** The size of letters, up to `size`, at which a line fits in `room`. */
export function sizeToFit(pen: Pen, text: string, size: number, room: number): number {
  pen.font = font(size);
  return size * Math.min(1, room / pen.measureText(text).width);
}

/** Writes one line, in smaller letters if it needs more than `room`. */
export function writeToFit(pen: Pen, text: string, x: number, y: number, size: number, ink: Ink, room: number): void {
  write(pen, text, x, y, sizeToFit(pen, text, size, room), ink);
}

/** One face of a die, seen from above. */
export function paintFace(pen: Pen, face: number, x: number, y: number, size: number): void {
  withSavedPen(pen, () => {
    pen.translate(x, y);
    pen.scale(size, size);
    roundedRect(pen, 0, 0, 1, 1, 0.17);
    fill(pen, IVORY);
    outline(pen, 'rgba(20, 24, 29, 0.6)', 0.8 / size);
    paintPips(pen, face);
  });
}

const PITCH = 1.07;

/** Some faces, as large as they can be in a box: in a line, a column or a block. */
export function paintFaces(pen: Pen, faces: readonly number[], width: number, height: number, most: number): void {
  const sizeWith = (across: number): number =>
    Math.min(most, width / (across * PITCH), height / (Math.ceil(faces.length / across) * PITCH));
  const across = [faces.length, 1, 2].reduce((best, each) => (sizeWith(each) > sizeWith(best) + 0.5 ? each : best));
  const size = sizeWith(across);
  const lines = Math.ceil(faces.length / across);
  faces.forEach((face, i) => {
    const line = Math.floor(i / across);
    const inLine = Math.min(across, faces.length - line * across);
    const [x, y] = [(i % across) - (inLine - 1) / 2, line - (lines - 1) / 2];
    paintFace(pen, face, x * size * PITCH, y * size * PITCH, size);
  });
}
