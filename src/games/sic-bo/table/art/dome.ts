import type { Throw } from '../../../../engine/dice';
import { FORESHORTENING, paintThrow, paintVelvet, throwKey } from '../../../../felt/art/dice';
import {
  brass,
  fill,
  GOLD,
  outline,
  oval,
  roundedRect,
  shadowed,
  withSavedPen,
  withStops,
} from '../../../../felt/art/pen';
import { TRAY_RADIUS } from '../../../../felt/art/resting-dice';
import type { Box } from '../../../../felt/geometry';
import type { Art, Pen } from '../../../../felt/picture';
import { writeToFit } from './print';

/** From the middle of the dome's art down to the middle of its floor. */
const FLOOR = 20;

function bellJar(pen: Pen, radius: number, rise: number): void {
  pen.beginPath();
  pen.ellipse(0, FLOOR, radius, radius * 0.5, 0, 0, Math.PI);
  pen.ellipse(0, FLOOR - rise + radius * 0.8, radius, radius * 0.8, 0, Math.PI, 0);
  pen.closePath();
}

/** The glass dome on its plinth. The dice show when they are given. */
export function domeArt(dice: Throw | null): Art {
  return {
    key: `dome:${throwKey(dice)}`,
    width: 150,
    height: 124,
    paint(pen) {
      oval(pen, 0, FLOOR + 11, 68, 29);
      shadowed(pen, 8, 4, () => fill(pen, '#1d110b'));
      oval(pen, 0, FLOOR + 4, 68, 29);
      fill(pen, withStops(pen.createLinearGradient(-68, 0, 68, 0), '#2c1a12', '#6b3d22', '#3a2114'));
      outline(pen, brass(pen, 68), 2);
      oval(pen, 0, FLOOR, 46, 23);
      fill(pen, brass(pen, 46));
      paintVelvet(pen, FLOOR, 42, 0.49);
      withSavedPen(pen, () => {
        pen.translate(0, FLOOR + 1);
        if (dice) paintThrow(pen, dice, 13);
      });
      bellJar(pen, 43, 54);
      fill(pen, withStops(pen.createLinearGradient(-43, 0, 43, 0), '#ffffff50', '#ffffff10', '#ffffff08', '#ffffff38'));
      outline(pen, '#ffffff90', 1.2);
      pen.beginPath();
      pen.ellipse(0, 0, 35, 27, 0, Math.PI * 1.1, Math.PI * 1.4);
      pen.lineCap = 'round';
      outline(pen, '#ffffffb0', 3);
    },
  };
}

export const lidArt: Art = {
  key: 'dome-lid',
  width: 98,
  height: 104,
  paint(pen) {
    bellJar(pen, 48, 58);
    const lacquer = withStops(
      pen.createLinearGradient(-48, 0, 48, 0),
      '#3d0d10',
      '#b5353a',
      '#7a1a1f',
      '#4d0f13',
      '#260608',
    );
    shadowed(pen, 6, 3, () => fill(pen, lacquer));
    for (const [y, width] of [
      [FLOOR - 3, 6],
      [FLOOR - 20, 1.5],
    ] as const) {
      pen.beginPath();
      pen.ellipse(0, y, 47.5, 24, 0, 0, Math.PI);
      outline(pen, brass(pen, 48), width);
    }
    oval(pen, 0, -29, 15, 6);
    fill(pen, brass(pen, 15));
    oval(pen, 0, -39, 10, 10);
    fill(pen, withStops(pen.createRadialGradient(-3, -42, 1, 0, -39, 11), '#fff8d8', '#dcb04e', '#74500f'));
  },
};

/** A hook that swings about its foot, which is the middle of the art. */
export const claspArt: Art = {
  key: 'clasp',
  width: 20,
  height: 68,
  paint(pen) {
    roundedRect(pen, 0, -14, 13, 38, 5);
    shadowed(pen, 3, 2, () => fill(pen, brass(pen, 9)));
    outline(pen, 'rgba(50, 30, 0, 0.7)', 1);
    roundedRect(pen, 0, -24, 5, 10, 2.5);
    fill(pen, '#3a2608');
    oval(pen, 0, 0, 9);
    fill(pen, brass(pen, 11));
    outline(pen, 'rgba(50, 30, 0, 0.7)', 1);
    oval(pen, 0, 0, 2.5);
    fill(pen, '#3a2608');
  },
};

/** The plunger that throws the dice, or the electric shaker's button. */
export function shakerArt(electric: boolean, label: string): Art {
  return {
    key: `shaker:${electric}:${label}`,
    width: 92,
    height: 44,
    paint(pen) {
      roundedRect(pen, 0, -14, 14, 18, 3);
      fill(pen, electric ? '#22262b' : brass(pen, 7));
      roundedRect(pen, 0, 4, 88, 32, 16);
      const shades = electric ? ['#e2484d', '#8d1218'] : ['#3c4249', '#101316'];
      shadowed(pen, 5, 3, () => fill(pen, withStops(pen.createLinearGradient(0, -12, 0, 20), ...shades)));
      outline(pen, brass(pen, 50), 2.5);
      writeToFit(pen, label, 0, 4, 15, electric ? '#fff' : GOLD, 72);
    },
  };
}

/** The floor of the dome, from an angle. */
export function closeUpArt(dice: Throw, { width, height }: Box): Art {
  return {
    key: `dome-close-up:${throwKey(dice)}:${width}:${height}`,
    width,
    height,
    paint(pen) {
      const size = Math.min(width / (TRAY_RADIUS * 2 + 0.1), height / 3.95);
      const radius = size * (TRAY_RADIUS + 0.1);
      roundedRect(pen, 0, 0, width, height, 16);
      shadowed(pen, 9, 3, () => fill(pen, '#10151b'));
      withSavedPen(pen, () => {
        pen.clip();
        pen.translate(0, size * 0.4);
        oval(pen, 0, -3, radius + 8, (radius + 10) * FORESHORTENING);
        fill(pen, brass(pen, radius + 8));
        paintVelvet(pen, 0, radius, FORESHORTENING);
        paintThrow(pen, dice, size);
      });
      roundedRect(pen, 0, 0, width, height, 16);
      outline(pen, GOLD, 2);
    },
  };
}
