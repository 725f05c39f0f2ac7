import {
  fill,
  GOLD,
  IVORY,
  NIGHT,
  outline,
  oval,
  PRINT,
  roundedRect,
  shadowed,
  withStops,
} from '../../../../felt/art/pen';
import type { Box } from '../../../../felt/geometry';
import type { Art } from '../../../../felt/picture';
import { paintFaces, sizeToFit, writeToFit } from './print';

const LIMIT_INK = '#cfe6da';
const LIT_INK = '#7a1016';
const SMALLEST_NOTE = 9;

/** A spot's pane of glass, with its own odds and limit if it has them. Lit, it glows from beneath. */
export function paneArt({ width, height }: Box, terms: readonly string[], lit: boolean): Art {
  return {
    key: `pane:${width}:${height}:${terms.join()}:${lit}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width - 2, height - 2, 5);
      if (lit) {
        const lamp = pen.createRadialGradient(0, 0, 0, 0, 0, Math.max(width, height) * 0.7);
        shadowed(pen, 9, 0, () => fill(pen, withStops(lamp, '#fff1b8', '#ffd25e')), '#ffd76a');
      } else fill(pen, 'rgba(0, 25, 15, 0.24)');
      outline(pen, lit ? '#fff7dc' : PRINT, 1.2);
      const [odds, limit] = terms;
      if (odds) writeToFit(pen, odds, 0, height / 2 - 23, 14, lit ? LIT_INK : GOLD, width - 6);
      if (limit) writeToFit(pen, limit, 0, height / 2 - 10, 12, lit ? NIGHT : LIMIT_INK, width - 6);
    },
  };
}

export function facesArt(faces: readonly number[], { width, height }: Box): Art {
  return {
    key: `faces:${faces.join('')}:${width}:${height}`,
    width,
    height,
    paint: (pen) => paintFaces(pen, faces, width - (height < 30 ? 4 : 9), height - 4, faces.length > 1 ? 38 : 56),
  };
}

/** Dice written as figures, such as 225. */
export function figuresArt(faces: readonly number[], { width, height }: Box, lit: boolean): Art {
  const figures = faces.join('');
  return {
    key: `figures:${figures}:${width}:${height}:${lit}`,
    width,
    height,
    paint: (pen) => writeToFit(pen, figures, 0, 1, Math.min(23, height * 0.85), lit ? NIGHT : IVORY, width - 12),
  };
}

/** A total, or a name such as Small with a line beneath it. */
export function nameArt(name: string, note: string, { width, height }: Box, lit: boolean): Art {
  return {
    key: `name:${name}:${note}:${width}:${height}:${lit}`,
    width,
    height,
    paint(pen) {
      // Chips can leave too little room for the note to be read.
      const wanted = note && height > 32 ? Math.min(14, height * 0.28) : 0;
      const small = wanted > 0 && sizeToFit(pen, note, wanted, width - 6) >= SMALLEST_NOTE ? wanted : 0;
      const size = Math.min(36, (height - small) * 0.76);
      writeToFit(pen, name, 0, 1 - small / 2, size, lit ? NIGHT : IVORY, width - 10);
      if (small > 0) writeToFit(pen, note, 0, size / 2 + 2, small, lit ? NIGHT : IVORY, width - 6);
    },
  };
}

export function legendArt(name: string, odds: string, limit: string, { width, height }: Box): Art {
  return {
    key: `legend:${name}:${odds}:${limit}:${width}:${height}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width - 2, height - 1, 5);
      fill(pen, 'rgba(88, 14, 20, 0.88)');
      const room = width - 8;
      if (height < 24) return writeToFit(pen, [name, odds, limit].join('  ·  '), 0, 0, 13, GOLD, room);
      if (height < 36) {
        writeToFit(pen, name, 0, -7, 12, IVORY, room);
        return writeToFit(pen, `${odds} · ${limit}`, 0, 6, 13, GOLD, room);
      }
      const pitch = Math.min(19, height * 0.3);
      writeToFit(pen, name, 0, -pitch, 13, IVORY, room);
      writeToFit(pen, odds, 0, 0, 15, GOLD, room);
      writeToFit(pen, limit, 0, pitch, 12, LIMIT_INK, room);
    },
  };
}

/** A ring round a spot. It is blue, so that it is never taken for the spot's own light. */
export function ringArt({ width, height }: Box, ticked: boolean): Art {
  return {
    key: `ring:${width}:${height}:${ticked}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width - 4, height - 4, 6);
      if (ticked) fill(pen, 'rgba(60, 150, 255, 0.33)');
      shadowed(pen, 4, 0, () => outline(pen, '#8fd0ff', 3));
      if (!ticked) return;
      pen.translate(width / 2 - 7, 7 - height / 2);
      oval(pen, 0, 0, 7);
      fill(pen, '#8fd0ff');
      pen.beginPath();
      pen.moveTo(-3.5, 0);
      pen.lineTo(-1, 3);
      pen.lineTo(3.5, -3);
      outline(pen, NIGHT, 2);
    },
  };
}

/** A bright rim under a bet. Without it, a green or black stack is easily missed among a hundred printed dice. */
export function haloArt(radius: number): Art {
  return {
    key: `halo:${radius}`,
    width: radius * 2 + 8,
    height: radius * 2 + 8,
    paint(pen) {
      oval(pen, 0, 0, radius + 3.5);
      shadowed(pen, 6, 0, () => fill(pen, '#ff8a1e'), '#000');
    },
  };
}
