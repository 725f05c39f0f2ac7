import { fill, GOLD, IVORY, NIGHT, outline, oval, roundedRect, shadowed, write } from '../../../../felt/art/pen';
import type { Art } from '../../../../felt/picture';

const LIGHT = '#ff5a4d';

/** A band on the felt, which ties a side bet to its main bet. It lies along x. */
export function bandArt(length: number, width: number): Art {
  return {
    key: `band:${length}:${width}`,
    width: length + width,
    height: width,
    paint(pen) {
      roundedRect(pen, 0, 0, length + width, width, width / 2);
      fill(pen, 'rgba(4, 30, 22, 0.4)');
    },
  };
}

/** A sensor set into the felt. Its light shows that the seat is in. */
export function sensorArt(radius: number, text: string, lit: boolean): Art {
  return {
    key: `sensor:${radius}:${text}:${lit}`,
    width: radius * 2 + 16,
    height: radius * 2 + 16,
    paint(pen) {
      oval(pen, 0, 0, radius);
      if (lit) shadowed(pen, 8, 0, () => fill(pen, LIGHT), LIGHT);
      else fill(pen, 'rgba(10, 20, 18, 0.45)');
      outline(pen, lit ? IVORY : 'rgba(200, 210, 215, 0.5)', 2);
      write(pen, text, 0, 0, 17, lit ? NIGHT : 'rgba(200, 210, 215, 0.6)', radius * 1.6);
    },
  };
}

export const CONSOLE = { width: 166, height: 114 } as const;

/** The dealer's console: the meter, the number of bets that it has counted, and the button that locks them in. */
export function consoleArt(meter: string, count: string, button: string, locked: boolean): Art {
  const { width, height } = CONSOLE;
  return {
    key: `console:${meter}:${count}:${button}:${locked}`,
    ...CONSOLE,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 10);
      shadowed(pen, 6, 3, () => fill(pen, '#14222e'));
      outline(pen, GOLD, 1.5);
      write(pen, meter, 0, -41, 16, GOLD, width - 14);
      write(pen, count, 0, -14, 24, '#ff8f85', width - 14);
      roundedRect(pen, 0, 28, width - 20, 42, 21);
      fill(pen, locked ? '#2a3644' : GOLD);
      write(pen, button, 0, 28, 19, locked ? IVORY : NIGHT, width - 36);
    },
  };
}
