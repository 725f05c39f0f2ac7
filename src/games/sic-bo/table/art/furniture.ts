import { paintCloth } from '../../../../felt/art/cloth';
import {
  brass,
  fill,
  GOLD,
  IVORY,
  NIGHT,
  outline,
  oval,
  roundedRect,
  shadowed,
  withStops,
} from '../../../../felt/art/pen';
import type { Box } from '../../../../felt/geometry';
import type { Art } from '../../../../felt/picture';
import type { Layout } from '../layout/layout';
import { paintFace, writeToFit } from './print';

/** The layout needs the width, so most of each side rail lies off the screen. */
const OVERHANG = 19;
const FAR_EDGE = 13;

export function clothArt({ width, height }: Layout): Art {
  const [left, right] = [-OVERHANG, width + OVERHANG];
  const edge = [
    { x: left, y: height + 40 },
    { x: left, y: FAR_EDGE },
    { x: right, y: FAR_EDGE },
    { x: right, y: height + 40 },
  ];
  return {
    key: `sic-bo-cloth:${width}:${height}`,
    width,
    height,
    paint(pen) {
      pen.translate(-width / 2, -height / 2);
      paintCloth(pen, edge, { x: width / 2, y: height / 2 }, Math.max(width, height) * 0.75);
    },
  };
}

/** Two lines that glow while the betting is open, and can hardly be read otherwise. */
export function signArt(upper: string, lower: string, { width, height }: Box, lit: boolean): Art {
  return {
    key: `bet-sign:${upper}:${lower}:${width}:${height}:${lit}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 8);
      const shades = lit ? ['#e5353c', '#a3141b'] : ['#2a1416', '#170b0c'];
      const glass = withStops(pen.createLinearGradient(0, -height / 2, 0, height / 2), ...shades);
      shadowed(pen, lit ? 11 : 5, lit ? 0 : 3, () => fill(pen, glass), lit ? '#ff8a6a' : '#0008');
      outline(pen, brass(pen, width * 0.6), 2.5);
      [upper, lower].forEach((line, i) =>
        writeToFit(pen, line, 0, i * 22 - 11, 18, lit ? '#fff8d8' : '#54383a', width - 12),
      );
    },
  };
}

export const bellArt: Art = {
  key: 'desk-bell',
  width: 68,
  height: 64,
  paint(pen) {
    oval(pen, 0, 17, 33, 13);
    shadowed(pen, 6, 3, () => fill(pen, '#17191c'));
    roundedRect(pen, 0, -20, 5, 12, 2);
    fill(pen, brass(pen, 3));
    oval(pen, 0, -26, 8, 4);
    fill(pen, brass(pen, 8));
    pen.beginPath();
    pen.ellipse(0, 12, 28, 30, 0, Math.PI, 0);
    pen.ellipse(0, 12, 28, 10, 0, 0, Math.PI);
    fill(pen, withStops(pen.createRadialGradient(-9, -6, 2, 0, 4, 34), '#fff8d8', '#dfb659', '#7a5518'));
    outline(pen, 'rgba(50, 30, 0, 0.6)', 1);
  },
};

export function panelArt({ width, height }: Box, ink: string = '#141b22'): Art {
  return {
    key: `panel:${width}:${height}:${ink}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 14);
      shadowed(pen, 10, 3, () => fill(pen, ink), '#000c');
      outline(pen, GOLD, 1.5);
    },
  };
}

export function lineArt(text: string, size: number, ink: string, { width }: Box): Art {
  return {
    key: `line:${text}:${size}:${ink}:${width}`,
    width,
    height: size * 1.3,
    paint: (pen) => writeToFit(pen, text, 0, 0, size, ink, width - 10),
  };
}

/** A key of the console. A number stands for that face of a die. */
export function keyArt(cap: string | number, { width, height }: Box, down: boolean): Art {
  return {
    key: `key:${typeof cap}:${cap}:${width}:${height}:${down}`,
    width,
    height,
    paint(pen) {
      const shades = down ? ['#f6dfa2', '#dcb45c'] : ['#36444f', '#222c35'];
      roundedRect(pen, 0, 0, width, height, 9);
      shadowed(pen, 3, 2, () =>
        fill(pen, withStops(pen.createLinearGradient(0, -height / 2, 0, height / 2), ...shades)),
      );
      outline(pen, 'rgba(255, 255, 255, 0.22)', 1);
      if (typeof cap === 'number') paintFace(pen, cap, 0, 0, Math.min(width, height) * 0.76);
      else writeToFit(pen, cap, 0, 0, height * 0.41, down ? NIGHT : IVORY, width - 12);
    },
  };
}

/** Three windows, filled from the left by the dice keyed so far. */
export function displayArt(faces: readonly number[], { width, height }: Box): Art {
  return {
    key: `display:${faces.join('')}:${width}:${height}`,
    width,
    height,
    paint(pen) {
      const size = Math.min(height - 6, width / 3.5);
      [-1, 0, 1].forEach((place, i) => {
        roundedRect(pen, place * size * 1.15, 0, size, size, size * 0.17);
        fill(pen, '#05080a');
        outline(pen, '#56636e', 1);
        const face = faces[i];
        if (face) paintFace(pen, face, place * size * 1.15, 0, size);
      });
    },
  };
}

/** The tail of a speech bubble, pointing down. */
export const tailArt: Art = {
  key: 'bubble-tail',
  width: 26,
  height: 20,
  paint(pen) {
    pen.beginPath();
    pen.moveTo(-13, -10);
    pen.lineTo(0, 10);
    pen.lineTo(13, -10);
    fill(pen, IVORY);
  },
};
