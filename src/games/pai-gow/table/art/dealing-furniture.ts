import { fill, GOLD, outline, oval, roundedRect, shadowed, withStops, write } from '../../../../felt/art/pen';
import type { Art } from '../../../../felt/picture';
import { GENERATOR, STAND } from '../layout/dealing-furniture';
import { paintButton, paintCase, paintDisplay, paintWell } from './machine';

/** The middles of the parts of a machine that only shuffles, from its own. */
export const SHUFFLER = { hopper: -56, tray: 56, button: 0 } as const;
/** The same for the generator. */
export const GENERATOR_PARTS = { display: -31, button: 31 } as const;

const SHOE = { width: 156, height: 92 } as const;

/** The floor and the walls of a shoe. Its mouth is on the right. */
export const shoeArt: Art = {
  key: 'shoe',
  ...SHOE,
  paint(pen) {
    roundedRect(pen, 0, 0, SHOE.width, SHOE.height, 10);
    shadowed(pen, 8, 4, () => fill(pen, withStops(pen.createLinearGradient(0, -46, 0, 46), '#5a3a22', '#2f1c0f')));
    outline(pen, '#b08a4f', 1.5);
    roundedRect(pen, 5, 0, SHOE.width - 22, SHOE.height - 14, 5);
    fill(pen, '#120b06');
  },
};

/** The lid of a shoe, which lies over the cards and has a notch for the finger. */
export function shoeLidArt(label: string): Art {
  return {
    key: `shoe-lid:${label}`,
    ...SHOE,
    paint(pen) {
      pen.beginPath();
      pen.moveTo(-74, -42);
      pen.lineTo(34, -42);
      pen.arc(34, 0, 24, -Math.PI / 2, Math.PI / 2, true);
      pen.lineTo(34, 42);
      pen.lineTo(-74, 42);
      pen.closePath();
      shadowed(pen, 5, 1, () => fill(pen, withStops(pen.createLinearGradient(-74, -42, 34, 42), '#6d4728', '#3b2413')));
      outline(pen, '#b08a4f', 1.5);
      write(pen, label, -32, 0, 18, GOLD, 74);
    },
  };
}

export function shufflerArt(start: string): Art {
  return {
    key: `shuffler:${start}`,
    ...STAND,
    paint(pen) {
      paintCase(pen, STAND.width, STAND.height);
      for (const x of [SHUFFLER.hopper, SHUFFLER.tray]) paintWell(pen, x, 4, 52, 76);
      // One arrow points into the hopper, and the other out of the tray.
      write(pen, '▼', SHUFFLER.hopper, 4, 20, '#6b7580');
      write(pen, '▲', SHUFFLER.tray, 4, 20, '#6b7580');
      paintButton(pen, SHUFFLER.button, 4, start);
    },
  };
}

export function generatorArt(number: number | null, start: string): Art {
  return {
    key: `generator:${number}:${start}`,
    ...GENERATOR,
    paint(pen) {
      paintCase(pen, GENERATOR.width, GENERATOR.height);
      paintDisplay(pen, GENERATOR_PARTS.display, 0, number);
      paintButton(pen, GENERATOR_PARTS.button, 0, start);
    },
  };
}

export function floorTrayArt(width: number, height: number, label: string): Art {
  return {
    key: `floor-tray:${label}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 12);
      shadowed(pen, 6, 3, () => fill(pen, '#1c2733'));
      outline(pen, GOLD, 2);
      oval(pen, 0, -24, 10);
      fill(pen, GOLD);
      roundedRect(pen, 0, -3, 38, 16, 8);
      fill(pen, GOLD);
      write(pen, label, 0, 28, 17, GOLD, width - 16);
    },
  };
}
