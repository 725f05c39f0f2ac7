import type { Throw } from '../../../../engine/dice';
import { FORESHORTENING, paintLoneDie, paintThrow, paintVelvet, throwKey } from '../../../../felt/art/dice';
import {
  brass,
  fill,
  GOLD,
  outline,
  oval,
  PRINT,
  roundedRect,
  shadowed,
  withSavedPen,
  withStops,
  write,
} from '../../../../felt/art/pen';
import { TRAY_RADIUS } from '../../../../felt/art/resting-dice';
import type { Art, Pen } from '../../../../felt/picture';

const RADIUS = 44;
/** From the middle of the cup's art up to the middle of its mouth. */
export const MOUTH = 22;

function paintWall(pen: Pen, radius: number, top: number, bottom: number, squash: number): void {
  pen.beginPath();
  pen.ellipse(0, top, radius, radius * squash, 0, Math.PI, 0);
  pen.ellipse(0, bottom, radius * 0.93, radius * 0.93 * squash, 0, 0, Math.PI);
  pen.closePath();
}

/** A leather cup bound in brass. The dice show when they are given. */
export function cupArt(dice: Throw | null, missing: number): Art {
  return {
    key: `cup:${throwKey(dice)}:${missing}`,
    width: RADIUS * 2,
    height: 104,
    paint(pen) {
      paintWall(pen, RADIUS, -MOUTH, 22, 0.55);
      shadowed(pen, 8, 4, () => fill(pen, brass(pen, RADIUS)));
      paintWall(pen, RADIUS - 0.4, -MOUTH + 6, 15, 0.55);
      fill(
        pen,
        withStops(
          pen.createLinearGradient(-RADIUS, 0, RADIUS, 0),
          '#2a0a0c',
          '#8d2a2c',
          '#5e1619',
          '#3d0d10',
          '#1c0607',
        ),
      );
      paintWall(pen, RADIUS, -MOUTH, -MOUTH + 7, 0.6);
      fill(pen, brass(pen, RADIUS));
      oval(pen, 0, -MOUTH, RADIUS, RADIUS * 0.55);
      fill(pen, '#e8cd83');
      paintVelvet(pen, -MOUTH, RADIUS - 4, 0.53);
      pen.translate(0, 4 - MOUTH);
      if (dice) paintThrow(pen, dice, 12, missing);
    },
  };
}

export function strayDieArt(face: number): Art {
  return {
    key: `stray:${face}`,
    width: 60,
    height: 64,
    paint(pen) {
      pen.translate(0, 8);
      paintLoneDie(pen, face, 27);
    },
  };
}

export const lidArt: Art = {
  key: 'lid',
  width: RADIUS * 2 + 4,
  height: 70,
  paint(pen) {
    oval(pen, 0, 10, RADIUS + 2, 25);
    shadowed(pen, 5, 3, () => fill(pen, brass(pen, RADIUS + 2)));
    outline(pen, 'rgba(50, 30, 0, 0.6)', 1);
    const dome = withStops(pen.createRadialGradient(-12, -8, 2, 0, 2, 46), '#fff3c4', '#dfb659', '#8a621e');
    oval(pen, 0, 4, RADIUS - 3, 25);
    fill(pen, dome);
    oval(pen, 0, 0, 26, 14);
    outline(pen, 'rgba(90, 60, 10, 0.45)', 1);
    roundedRect(pen, 0, -8, 10, 16, 4);
    shadowed(pen, 4, 2, () => fill(pen, brass(pen, 5)));
    oval(pen, 0, -20, 12, 11);
    fill(pen, withStops(pen.createRadialGradient(-4, -24, 1, 0, -20, 13), '#fff8d8', '#dcb04e', '#74500f'));
    outline(pen, 'rgba(50, 30, 0, 0.5)', 0.8);
  },
};

export function saucerArt(label: string): Art {
  return {
    key: `saucer:${label}`,
    width: 108,
    height: 70,
    paint(pen) {
      oval(pen, 0, 0, 54, 34);
      shadowed(pen, 5, 3, () => fill(pen, '#2c1a12'));
      outline(pen, brass(pen, 54), 2.5);
      oval(pen, 0, 0, 42, 25);
      fill(pen, '#1d110b');
      write(pen, label, 0, 0, 17, PRINT, 70);
    },
  };
}

/** The inside of the cup, from an angle. */
export function closeUpArt(dice: Throw, missing: number, width: number, height: number): Art {
  return {
    key: `close-up:${throwKey(dice)}:${missing}:${width}:${height}`,
    width,
    height,
    paint(pen) {
      const size = width / (TRAY_RADIUS * 2 + 0.15);
      const radius = size * (TRAY_RADIUS + 0.1);
      roundedRect(pen, 0, 0, width, height, 20);
      shadowed(pen, 9, 3, () => fill(pen, '#10151b'));
      withSavedPen(pen, () => {
        pen.clip();
        pen.translate(0, height * 0.09);
        oval(pen, 0, -9, radius + 12, (radius + 16) * FORESHORTENING);
        fill(pen, brass(pen, radius + 12));
        paintVelvet(pen, 0, radius, FORESHORTENING);
        paintThrow(pen, dice, size, missing);
      });
      roundedRect(pen, 0, 0, width, height, 20);
      outline(pen, GOLD, 2);
    },
  };
}
