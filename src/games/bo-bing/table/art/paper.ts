import { fill, outline, roundedRect, shadowed, withStops } from '../../../../felt/art/pen';
import type { Pen } from '../../../../felt/picture';

export const BROWN = '#3a1d10';
export const CRIMSON = '#a3141b';

/** A panel of dark lacquer with a gilt edge. */
export function paintLacquer(pen: Pen, width: number, height: number): void {
  roundedRect(pen, 0, 0, width, height, 12);
  const sheen = withStops(pen.createLinearGradient(0, -height / 2, 0, height / 2), '#33191a', '#1f1012');
  shadowed(pen, 6, 2, () => fill(pen, sheen));
  outline(pen, 'rgba(236, 208, 138, 0.45)', 1.5);
}

export function paintPaper(pen: Pen, width: number, height: number, radius: number): void {
  roundedRect(pen, 0, 0, width, height, radius);
  const tint = withStops(pen.createLinearGradient(0, -height / 2, 0, height / 2), '#f8ecd0', '#ebd7aa');
  shadowed(pen, 6, 2, () => fill(pen, tint));
}
