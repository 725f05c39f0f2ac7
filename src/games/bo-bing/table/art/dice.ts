import { paintPips } from '../../../../felt/art/dice';
import {
  fill,
  GOLD,
  outline,
  oval,
  roundedRect,
  shadowed,
  withSavedPen,
  withStops,
  write,
} from '../../../../felt/art/pen';
import type { Art, Pen } from '../../../../felt/picture';
import { BROWN } from './paper';

const DIE = 56;

/** A die from straight above. */
export function dieArt(face: number): Art {
  return {
    key: `bo-bing-die:${face}`,
    width: DIE,
    height: DIE,
    paint(pen) {
      roundedRect(pen, 0, 0, DIE, DIE, 11);
      shadowed(pen, 7, 2, () => fill(pen, '#cfc5ae'), 'rgba(30, 0, 0, 0.75)');
      roundedRect(pen, 0, 0, DIE - 4, DIE - 4, 12);
      fill(pen, withStops(pen.createRadialGradient(0, 0, DIE * 0.3, 0, 0, DIE * 0.7), '#fffef9', '#ece4d0'));
      pen.scale(DIE, DIE);
      paintPips(pen, face);
    },
  };
}

/** Dice side by side as they are written down, centred on a point. Each takes `pitch` of the row. */
export function paintRow(pen: Pen, faces: readonly number[], x: number, y: number, pitch: number): void {
  faces.forEach((face, i) =>
    withSavedPen(pen, () => {
      pen.translate(x + (i - (faces.length - 1) / 2) * pitch, y);
      pen.scale(pitch * 0.92, pitch * 0.92);
      roundedRect(pen, 0, 0, 1, 1, 0.17);
      fill(pen, '#fffef9');
      outline(pen, '#8d7c5c', 0.04);
      paintPips(pen, face);
    }),
  );
}

/** The bag that holds the dice while nobody has thrown them. */
export function pouchArt(label: string): Art {
  return {
    key: `pouch:${label}`,
    width: 100,
    height: 110,
    paint(pen) {
      const silk = withStops(pen.createRadialGradient(-12, 0, 4, 0, 10, 60), '#fbe9b0', '#c8962f');
      pen.fillStyle = silk;
      const bag = new Path2D(
        'M-12-28L-26-52Q-12-44-6-54Q4-44 12-54Q16-46 27-51L12-28C60-4 60 50 0 50C-60 50-60-4-12-28Z',
      );
      shadowed(pen, 8, 3, () => pen.fill(bag));
      roundedRect(pen, 0, -28, 32, 7, 3.5);
      fill(pen, '#7d0f14');
      oval(pen, 17, -22, 4);
      fill(pen, '#7d0f14');
      outline(pen, GOLD, 1);
      write(pen, label, 0, 16, 23, BROWN, 76);
    },
  };
}
