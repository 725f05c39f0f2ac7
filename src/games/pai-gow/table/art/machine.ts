import { pileArt } from '../../../../felt/art/card';
import { fill, IVORY, outline, roundedRect, shadowed, withSavedPen, withStops, write } from '../../../../felt/art/pen';
import { boxAt, type Box } from '../../../../felt/geometry';
import type { Art } from '../../../../felt/picture';
import type { Layout } from '../layout/layout';

export const MACHINE = { width: 132, height: 208 } as const;
/** The middles of its parts, from its own. */
export const HOPPER = { x: 0, y: -76 } as const;
export const DISPLAY = { x: -31, y: -21 } as const;
export const BUTTON = { x: 31, y: -21 } as const;
export const TRAY = { x: 0, y: 56 } as const;

export function lampArt(alarm: boolean): Art {
  return {
    key: `lamp:${alarm}`,
    width: 30,
    height: 30,
    paint(pen) {
      roundedRect(pen, 0, 0, 18, 18, 9);
      shadowed(pen, alarm ? 14 : 0, 0, () => fill(pen, alarm ? '#ff2d1f' : '#1f5c38'), '#ff2d1f');
      outline(pen, '#b9c2ca', 1.5);
    },
  };
}

export function machineArt(loaded: boolean, number: number | null, start: string): Art {
  return {
    key: `machine:${loaded}:${number}:${start}`,
    ...MACHINE,
    paint(pen) {
      const well = (x: number, y: number, width: number, height: number): void => {
        roundedRect(pen, x, y, width, height, 8);
        fill(pen, '#07090b');
        outline(pen, '#6b7580', 1.2);
      };
      roundedRect(pen, 0, 0, MACHINE.width, MACHINE.height, 16);
      shadowed(pen, 9, 4, () =>
        fill(pen, withStops(pen.createLinearGradient(-66, -104, 66, 104), '#4a535d', '#272d34', '#191d22')),
      );
      outline(pen, '#8a949e', 1.5);
      well(HOPPER.x, HOPPER.y, 112, 40);
      if (loaded) {
        withSavedPen(pen, () => {
          pen.clip();
          pen.translate(HOPPER.x, HOPPER.y + 24);
          pen.rotate(Math.PI / 2);
          pileArt(1, 70).paint(pen);
        });
      }
      well(DISPLAY.x, DISPLAY.y, 54, 56);
      write(pen, '8', DISPLAY.x, DISPLAY.y, 50, 'rgba(255, 90, 60, 0.06)');
      if (number !== null)
        shadowed(pen, 8, 0, () => write(pen, String(number), DISPLAY.x, DISPLAY.y, 50, '#ff8562'), '#ff3b14');
      roundedRect(pen, BUTTON.x, BUTTON.y, 54, 54, 27);
      shadowed(pen, 4, 2, () => fill(pen, withStops(pen.createLinearGradient(0, -48, 0, 6), '#35b56b', '#126b38')));
      outline(pen, '#b9c2ca', 2);
      write(pen, start, BUTTON.x, BUTTON.y, 14, IVORY, 46);
      well(TRAY.x, TRAY.y, 114, 82);
    },
  };
}

export function machineBox(layout: Layout): Box {
  return boxAt(layout.machine, MACHINE.width, MACHINE.height);
}
