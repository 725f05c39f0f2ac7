import type { Art } from '../picture';
import { fill, outline, roundedRect, shadowed, withStops } from './pen';

export function rackArt(width: number, height: number, wells: number): Art {
  return {
    key: `rack:${width}:${height}:${wells}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 12);
      shadowed(pen, 7, 2, () =>
        fill(pen, withStops(pen.createLinearGradient(0, -height / 2, 0, height / 2), '#343a41', '#15181c')),
      );
      outline(pen, '#77808a', 1.5);
      for (let well = 0; well < wells; well++) {
        roundedRect(pen, (width / wells) * (well + 0.5) - width / 2, 0, width / wells - 7, height - 8, 26);
        fill(pen, '#0a0c0e');
      }
    },
  };
}
