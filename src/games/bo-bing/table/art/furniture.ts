import {
  brass,
  fill,
  GOLD,
  IVORY,
  outline,
  oval,
  PRINT,
  roundedRect,
  shadowed,
  withSavedPen,
  withStops,
  write,
} from '../../../../felt/art/pen';
import { FULL_TURN } from '../../../../felt/geometry';
import type { Art, Pen } from '../../../../felt/picture';
import { BOWL_RADIUS, TOP } from '../layout';
import { BROWN, CRIMSON, paintLacquer, paintPaper } from './paper';

function around(pen: Pen, times: number, draw: () => void): void {
  for (let i = 0; i < times; i++) {
    withSavedPen(pen, () => {
      pen.rotate((i / times) * FULL_TURN);
      draw();
    });
  }
}

/** A rosewood table under a red cloth, embroidered with a ring of clouds. */
export const tableArt: Art = {
  key: 'bo-bing-table',
  width: TOP.across * 2 + 30,
  height: TOP.down * 2 + 30,
  paint(pen) {
    const radius = TOP.across;
    pen.scale(1, TOP.down / radius);
    oval(pen, 0, 0, radius);
    const wood = withStops(pen.createRadialGradient(0, 0, radius - 20, 0, 0, radius), '#24100a', '#63331d', '#24100a');
    shadowed(pen, 18, 5, () => fill(pen, wood));
    oval(pen, 0, 0, radius - 19);
    fill(pen, withStops(pen.createRadialGradient(0, 0, 90, 0, 0, radius), '#7c161b', '#661116', '#430a0f'));
    outline(pen, '#c39a4c', 2);
    for (const ring of [radius - 30, 226, 196]) {
      oval(pen, 0, 0, ring);
      outline(pen, 'rgba(236, 208, 138, 0.22)', 1.4);
    }
    around(pen, 36, () => {
      pen.beginPath();
      pen.arc(211, -7, 7, 0.4, Math.PI * 1.7);
      pen.arc(211, 8, 8, -Math.PI * 0.6, Math.PI * 0.9);
      outline(pen, 'rgba(236, 208, 138, 0.22)', 1.4);
    });
  },
};

export const bowlArt: Art = {
  key: 'bo-bing-bowl',
  width: BOWL_RADIUS * 2 + 20,
  height: BOWL_RADIUS * 2 + 20,
  paint(pen) {
    oval(pen, 0, 0, BOWL_RADIUS);
    shadowed(pen, 14, 7, () => fill(pen, '#f7f0e1'), 'rgba(0, 0, 0, 0.75)');
    outline(pen, '#c39a4c', 2);
    oval(pen, 0, 0, BOWL_RADIUS - 7);
    fill(
      pen,
      withStops(pen.createRadialGradient(0, 14, 10, 0, 0, BOWL_RADIUS), '#e23a2e', '#d92f27', '#c4211f', '#860f13'),
    );
    around(pen, 40, () => {
      oval(pen, BOWL_RADIUS - 14, 0, 1.8, 4.5);
      fill(pen, PRINT);
    });
    oval(pen, 0, 0, 50);
    outline(pen, 'rgba(255, 220, 150, 0.22)', 1.5);
    pen.beginPath();
    pen.arc(0, 0, BOWL_RADIUS - 28, 0.35, 1.15);
    pen.lineCap = 'round';
    outline(pen, 'rgba(255, 255, 255, 0.16)', 8);
  },
};

function paintCaption(pen: Pen, label: string): void {
  write(pen, label, 0, 38, 17, GOLD, 108);
}

export function gongArt(label: string): Art {
  return {
    key: `gong:${label}`,
    width: 108,
    height: 96,
    paint(pen) {
      pen.lineCap = 'round';
      pen.strokeStyle = '#7a3a20';
      pen.lineWidth = 5;
      pen.stroke(new Path2D('M-37 24V-42M37 24V-42M-44-45Q0-38 44-45'));
      oval(pen, 0, -7, 30);
      shadowed(pen, 5, 2, () => fill(pen, brass(pen, 30)));
      for (const ring of [24, 10]) {
        oval(pen, 0, -7, ring);
        outline(pen, 'rgba(70, 40, 5, 0.55)', 1.5);
      }
      fill(pen, '#f7e3a1');
      paintCaption(pen, label);
    },
  };
}

export function notepadArt(label: string): Art {
  return {
    key: `notepad:${label}`,
    width: 108,
    height: 96,
    paint(pen) {
      withSavedPen(pen, () => {
        pen.translate(0, -10);
        pen.rotate(-0.08);
        paintPaper(pen, 54, 64, 4);
        roundedRect(pen, 0, -26, 54, 12, 3);
        fill(pen, CRIMSON);
        for (const y of [-9, 2, 13, 24]) {
          roundedRect(pen, 0, y, 38, 2, 1);
          fill(pen, 'rgba(58, 29, 16, 0.5)');
        }
      });
      paintCaption(pen, label);
    },
  };
}

const CLOCK = { width: 108, height: 66 };

export function clockArt(time: string, limit: string): Art {
  return {
    key: `clock:${time}:${limit}`,
    ...CLOCK,
    paint(pen) {
      paintLacquer(pen, CLOCK.width, CLOCK.height);
      write(pen, time, 0, -10, 31, IVORY, CLOCK.width - 12);
      write(pen, limit, 0, 19, 16, GOLD, CLOCK.width - 12);
    },
  };
}

function paintLantern(pen: Pen, x: number): void {
  roundedRect(pen, x, -4, 2, 100, 1);
  fill(pen, '#c39a4c');
  roundedRect(pen, x, -6, 18, 52, 3);
  fill(pen, GOLD);
  oval(pen, x, -6, 24, 21);
  const glow = withStops(pen.createRadialGradient(x, -6, 2, x, -6, 24), '#ff9a4d', '#c9191f');
  shadowed(pen, 12, 0, () => fill(pen, glow), '#ff5a2a');
  for (const rib of [7, 16]) {
    oval(pen, x, -6, rib, 21);
    outline(pen, 'rgba(110, 8, 12, 0.5)', 1);
  }
  roundedRect(pen, x, 38, 6, 20, 2);
  fill(pen, '#c9191f');
}

/** The game's name on a full moon, between two lanterns. */
export function titleArt(name: string): Art {
  return {
    key: `bo-bing-title:${name}`,
    width: 232,
    height: 112,
    paint(pen) {
      oval(pen, 0, 0, 52);
      const moon = withStops(pen.createRadialGradient(-14, -14, 4, 0, 0, 52), '#fff8dc', '#ecd08a');
      shadowed(pen, 12, 0, () => fill(pen, moon), 'rgba(255, 230, 160, 0.6)');
      write(pen, name, 0, 0, 23, BROWN, 92);
      paintLantern(pen, -88);
      paintLantern(pen, 88);
    },
  };
}

/** A stool with nobody on it. */
export const stoolArt: Art = {
  key: 'stool',
  width: 40,
  height: 40,
  paint(pen) {
    oval(pen, 0, 0, 17);
    fill(pen, '#4a2616');
    outline(pen, '#8a5330', 2);
  },
};
