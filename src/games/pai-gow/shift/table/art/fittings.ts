import {
  brass,
  fill,
  GOLD,
  IVORY,
  NIGHT,
  outline,
  oval,
  RED,
  roundedRect,
  shadowed,
  withStops,
  write,
} from '../../../../../felt/art/pen';
import type { Art, Pen } from '../../../../../felt/picture';

const GLASS = 'rgba(205, 232, 240, 0.2)';
const GLASS_EDGE = 'rgba(225, 243, 248, 0.75)';

function paintGlass(pen: Pen, y: number, width: number, height: number, radius: number): void {
  roundedRect(pen, 0, y, width, height, radius);
  const sheen = pen.createLinearGradient(-width / 2, -height / 2, width / 2, height / 2);
  fill(pen, withStops(sheen, GLASS, 'rgba(255, 255, 255, 0.3)', GLASS, 'rgba(205, 232, 240, 0.1)'));
  outline(pen, GLASS_EDGE, 1.6);
}

/** The slot of the drop box, with its clear paddle standing in it. */
export function slotArt(width: number, height: number, name: string): Art {
  return {
    key: `drop-slot:${width}:${height}:${name}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, height * 0.17, width, height * 0.66, 7);
      shadowed(pen, 4, 2, () => fill(pen, brass(pen, width * 0.7)));
      roundedRect(pen, 0, height * 0.02, width - 14, 7, 3);
      fill(pen, '#050607');
      paintGlass(pen, -height * 0.24, width - 26, height * 0.5, 5);
      roundedRect(pen, 0, -height * 0.38, width * 0.36, 6, 3);
      outline(pen, GLASS_EDGE, 1.2);
      write(pen, name, 0, height * 0.29, Math.min(16, height * 0.26), NIGHT, width - 10);
    },
  };
}

export function tipBoxArt(width: number, height: number, name: string): Art {
  return {
    key: `tip-box:${width}:${height}:${name}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 8);
      shadowed(pen, 5, 3, () => fill(pen, '#1b2a30'));
      paintGlass(pen, 0, width, height, 8);
      roundedRect(pen, 0, -height * 0.24, width * 0.62, 7, 3);
      fill(pen, '#050607');
      outline(pen, GOLD, 1.2);
      write(pen, name, 0, height * 0.17, Math.min(17, height * 0.3), IVORY, width - 10);
    },
  };
}

/** The clear lid that is locked over the rack. */
export function lidArt(width: number, height: number): Art {
  return {
    key: `rack-lid:${width}:${height}`,
    width,
    height,
    paint(pen) {
      paintGlass(pen, 0, width, height, 12);
      roundedRect(pen, 0, 0, width - 5, height - 5, 10);
      outline(pen, '#9aa4ad', 5);
      pen.translate(0, 14 - height / 2);
      oval(pen, 0, 0, 13);
      shadowed(pen, 3, 1, () => fill(pen, brass(pen, 13)));
      oval(pen, 0, -2, 3);
      fill(pen, NIGHT);
      pen.fillRect(-1.3, -1, 2.6, 8);
    },
  };
}

/** The clear case in which a guard carries chips. */
export function carrierArt(width: number, height: number): Art {
  return {
    key: `carrier:${width}:${height}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 10);
      shadowed(pen, 6, 3, () => fill(pen, 'rgba(14, 30, 34, 0.55)'));
      paintGlass(pen, 0, width, height, 10);
      roundedRect(pen, 0, -height / 2, width * 0.4, 9, 4);
      fill(pen, '#9aa4ad');
    },
  };
}

/** The clear bag for used cards. Once it is sealed, a red strip closes it. */
export function bagArt(width: number, height: number, sealed: boolean, name: string): Art {
  return {
    key: `bag:${width}:${height}:${sealed}:${name}`,
    width,
    height,
    paint(pen) {
      paintGlass(pen, 0, width, height, 5);
      roundedRect(pen, 0, 15 - height / 2, width, 24, 2);
      fill(pen, sealed ? RED : '#d9dde0');
      write(pen, name, 0, 15 - height / 2, 15, sealed ? IVORY : NIGHT, width - 10);
    },
  };
}

/** A scuff that has worn through the pattern on a card's back. */
export const blemishArt: Art = {
  key: 'blemish',
  width: 22,
  height: 22,
  paint(pen) {
    pen.lineCap = 'round';
    pen.beginPath();
    pen.moveTo(-8, 8);
    pen.lineTo(7, -8);
    pen.moveTo(-7, -3);
    pen.lineTo(3, 7);
    outline(pen, IVORY, 3);
  },
};
