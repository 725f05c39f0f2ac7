import {
  fill,
  GOLD,
  IVORY,
  outline,
  oval,
  roundedRect,
  shadowed,
  withSavedPen,
  withStops,
  write,
} from '../../../../felt/art/pen';
import { FULL_TURN } from '../../../../felt/geometry';
import type { Art, Pen } from '../../../../felt/picture';
import type { Prize } from '../../rules/throws';
import { TRAY } from '../layout';
import { BROWN, paintLacquer } from './paper';

/** Each prize has a paper case of its own colour, by which it is known on a player's card. */
export const CASES: Readonly<Record<Prize, string>> = {
  duitang: '#7440a8',
  sanhong: '#c4262c',
  sijin: '#1f66b0',
  erju: '#1d7a4e',
  yixiu: '#9a5a12',
};

/** The better the prize, the bigger the cake. */
const RADII: Readonly<Record<Prize, number>> = { duitang: 29, sanhong: 27, sijin: 25, erju: 23, yixiu: 21 };

/** Where the cakes lie, from the middle of their tray. */
export const DISH = { x: -24, y: -13 };

function scalloped(pen: Pen, radius: number, lobes: number): void {
  pen.beginPath();
  for (let step = 0; step < lobes * 8; step++) {
    const angle = (step / (lobes * 8)) * FULL_TURN;
    const reach = radius * (0.9 + 0.1 * Math.abs(Math.sin((angle * lobes) / 2)));
    pen.lineTo(Math.cos(angle) * reach, Math.sin(angle) * reach);
  }
  pen.closePath();
}

function paintCake(pen: Pen, radius: number, paper: string): void {
  scalloped(pen, radius, 20);
  shadowed(pen, 4, 2, () => fill(pen, paper));
  outline(pen, 'rgba(255, 255, 255, 0.45)', 0.8);
  scalloped(pen, radius * 0.78, 12);
  const crust = pen.createRadialGradient(-radius * 0.2, -radius * 0.25, 0, 0, 0, radius * 0.8);
  shadowed(pen, 2, 1, () => fill(pen, withStops(crust, '#f5c56c', '#dd9a3e', '#a9601c')));
  oval(pen, 0, 0, radius * 0.54);
  outline(pen, 'rgba(110, 52, 10, 0.7)', 1.1);
}

function paintBlossom(pen: Pen, radius: number): void {
  for (let petal = 0; petal < 6; petal++) {
    withSavedPen(pen, () => {
      pen.rotate((petal / 6) * FULL_TURN);
      oval(pen, radius * 0.27, 0, radius * 0.18, radius * 0.1);
      outline(pen, 'rgba(110, 52, 10, 0.75)', 1);
    });
  }
}

export function cakeArt(prize: Prize): Art {
  const radius = RADII[prize];
  return {
    key: `cake:${prize}`,
    width: radius * 2,
    height: radius * 2,
    paint(pen) {
      paintCake(pen, radius, CASES[prize]);
      paintBlossom(pen, radius);
    },
  };
}

export const ZHUANGYUAN_RADIUS = 31;

/** The largest cake. It wears the winged cap of the top scholar in the imperial exams. */
export const zhuangyuanArt: Art = {
  key: 'zhuangyuan',
  width: ZHUANGYUAN_RADIUS * 2,
  height: ZHUANGYUAN_RADIUS * 2,
  paint(pen) {
    paintCake(pen, ZHUANGYUAN_RADIUS, '#ffe08a');
    pen.fillStyle = '#1c1216';
    pen.fill(new Path2D('M-12 11V0Q-12-4-8-5V-10Q-8-17 0-17Q8-17 8-10V-5Q12-4 12 0V11Q0 15-12 11Z'));
    for (const side of [-1, 1]) {
      oval(pen, side * 19, 2, 9, 4);
      fill(pen, '#1c1216');
    }
    roundedRect(pen, 0, 7, 24, 4, 1);
    fill(pen, '#d3222a');
    oval(pen, 0, 0, 3);
    fill(pen, GOLD);
  },
};

/** A tray with its name, and beside the dish either a count or a short note. */
export function trayArt(name: string, count: string, note: string = ''): Art {
  return {
    key: `tray:${name}:${count}:${note}`,
    ...TRAY,
    paint(pen) {
      paintLacquer(pen, TRAY.width, TRAY.height);
      oval(pen, DISH.x, DISH.y, 34);
      fill(pen, '#120809');
      outline(pen, 'rgba(236, 208, 138, 0.35)', 1.2);
      write(pen, note, 37, -31, 14, GOLD, 48);
      write(pen, count, 37, note ? -8 : DISH.y, 30, count === '0' ? '#9b8580' : IVORY, 46);
      roundedRect(pen, 0, 36, TRAY.width - 10, 22, 7);
      fill(pen, GOLD);
      write(pen, name, 0, 36, 19, BROWN, TRAY.width - 18);
    },
  };
}

export function giftArt(label: string): Art {
  return {
    key: `gift:${label}`,
    width: 170,
    height: 140,
    paint(pen) {
      roundedRect(pen, 0, -14, 104, 104, 9);
      shadowed(pen, 9, 4, () => fill(pen, withStops(pen.createLinearGradient(-50, -60, 50, 40), '#fbe9b0', '#cf9d35')));
      for (const [width, height] of [
        [16, 104],
        [104, 16],
      ] as const) {
        roundedRect(pen, 0, -14, width, height, 0);
        fill(pen, '#b5161d');
      }
      for (const side of [-1, 1]) {
        oval(pen, side * 17, -20, 17, 10);
        shadowed(pen, 3, 1, () => outline(pen, '#dd2a30', 6));
      }
      roundedRect(pen, 0, 56, 170, 28, 14);
      fill(pen, '#1f1012');
      outline(pen, GOLD, 1.2);
      write(pen, label, 0, 56, 19, GOLD, 156);
    },
  };
}
