import type { Art } from '../picture';
import { fill, GOLD, IVORY, NIGHT, outline, PRINT, roundedRect, shadowed, textWidth, withStops, write } from './pen';

export type Tone = 'primary' | 'plain' | 'felt';

const SHADES: Readonly<Record<Tone, readonly string[]>> = {
  primary: ['#f6dfa2', '#dcb45c'],
  plain: ['#2c3942', '#1b242b'],
  felt: ['#0f4a37', '#0b3a2b'],
};

export function buttonArt(label: string, width: number, height: number, tone: Tone, detail: string = ''): Art {
  return {
    key: `button:${label}:${width}:${height}:${tone}:${detail}`,
    width,
    height,
    paint(pen) {
      const shades = SHADES[tone];
      roundedRect(pen, 0, 0, width, height, width === height ? height / 2 : Math.min(22, height / 2));
      shadowed(pen, 5, 2, () =>
        fill(pen, withStops(pen.createLinearGradient(0, -height / 2, 0, height / 2), ...shades)),
      );
      outline(pen, tone === 'felt' ? GOLD : 'rgba(255, 255, 255, 0.22)', 1.5);
      const ink = { primary: NIGHT, plain: IVORY, felt: GOLD }[tone];
      const size = Math.min(23, height * 0.43);
      write(pen, label, 0, detail ? -size * 0.45 : 0, size, ink, width - 14);
      if (detail) write(pen, detail, 0, size * 0.56, size * 0.76, ink, width - 14);
    },
  };
}

/** A few words on a dark plate, such as the amount of a bet. */
export function plateArt(text: string, size: number, ink: string = IVORY): Art {
  const width = textWidth(text, size) + size * 0.7;
  const height = size * 1.35;
  return {
    key: `plate:${text}:${size}:${ink}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, height / 2);
      fill(pen, 'rgba(8, 20, 17, 0.9)');
      outline(pen, 'rgba(236, 208, 138, 0.4)', 1);
      write(pen, text, 0, 0, size, ink, width - 8);
    },
  };
}

export function tagArt(text: string): Art {
  return plateArt(text, 21, GOLD);
}

export function captionArt(text: string, size: number, ink: string = GOLD): Art {
  const width = textWidth(text, size) + size;
  return {
    key: `caption:${text}:${size}:${ink}`,
    width,
    height: size,
    paint: (pen) => write(pen, text, 0, 0, size, ink, width),
  };
}

/** A box or a circle printed on the felt. */
export function markingArt(width: number, height: number, radius: number, text: string = '', size: number = 18): Art {
  return {
    key: `marking:${width}:${height}:${radius}:${text}:${size}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, radius);
      fill(pen, 'rgba(0, 25, 15, 0.13)');
      outline(pen, PRINT, 1.6);
      write(pen, text, 0, 0, size, PRINT, width - 10);
    },
  };
}

/** The glow on a target under the finger. */
export function lightArt(width: number, height: number): Art {
  return {
    key: `light:${width}:${height}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 16);
      fill(pen, 'rgba(255, 236, 170, 0.24)');
      shadowed(pen, 9, 0, () => outline(pen, '#ffe9a8', 3), '#ffd76a');
    },
  };
}
