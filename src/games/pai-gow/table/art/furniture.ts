import { paintCloth } from '../../../../felt/art/cloth';
import {
  brass,
  fill,
  GOLD,
  IVORY,
  outline,
  PRINT,
  roundedRect,
  shadowed,
  withSavedPen,
  withStops,
  write,
} from '../../../../felt/art/pen';
import { roomArt } from '../../../../felt/art/room';
import type { Art } from '../../../../felt/picture';
import { SEATS } from '../../procedure/state';
import { chairAt } from '../layout/chairs';
import type { Layout } from '../layout/layout';

/** The wall meets the carpet behind the heads of the players in the middle. */
export function roomOf(layout: Layout): Art {
  const wall = chairAt(layout, 3).y - 8;
  const chairs = SEATS.map((place) => chairAt(layout, place));
  return roomArt(layout.width, layout.height, wall > 40 ? Math.min(wall, 120) : 0, chairs);
}

export function clothArt({ width, height, edge, row }: Layout): Art {
  return {
    key: `cloth:${width}:${height}`,
    width,
    height,
    paint(pen) {
      pen.translate(-width / 2, -height / 2);
      paintCloth(pen, edge, row, Math.max(width, height) * 0.62);
    },
  };
}

export const TITLE = { width: 320, height: 56 };

export function titleArt(name: string, terms: string): Art {
  return {
    key: `title:${name}:${terms}`,
    ...TITLE,
    paint(pen) {
      withSavedPen(pen, () => {
        pen.letterSpacing = '4px';
        write(pen, name, 0, -9, 26, 'rgba(236, 208, 138, 0.5)', 310);
      });
      write(pen, terms, 0, 17, 14, PRINT, 310);
    },
  };
}

export const SIGN = { width: 124, height: 56 } as const;

export function signArt(heading: string, range: string): Art {
  return {
    key: `sign:${heading}:${range}`,
    ...SIGN,
    paint(pen) {
      roundedRect(pen, 0, 0, SIGN.width, SIGN.height, 8);
      shadowed(pen, 6, 3, () => fill(pen, withStops(pen.createLinearGradient(0, -28, 0, 28), '#7f1820', '#4d0c12')));
      outline(pen, brass(pen, 70), 2.5);
      write(pen, heading, 0, -13, 13, GOLD, 110);
      write(pen, range, 0, 9, 22, IVORY, 112);
    },
  };
}

export function holderArt(width: number, height: number, label: string): Art {
  return {
    key: `holder:${width}:${height}:${label}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 10);
      shadowed(pen, 6, 3, () => fill(pen, 'rgba(60, 12, 16, 0.85)'));
      outline(pen, 'rgba(255, 190, 180, 0.45)', 2);
      roundedRect(pen, 0, 0, width - 14, height - 12, 6);
      fill(pen, 'rgba(0, 0, 0, 0.4)');
      write(pen, label, 0, 0, 16, GOLD, width - 24);
    },
  };
}
