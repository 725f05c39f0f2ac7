import { pileArt } from '../../../../felt/art/card';
import { fill, IVORY, outline, roundedRect, shadowed, withSavedPen, withStops, write } from '../../../../felt/art/pen';
import { boxAt, type Box } from '../../../../felt/geometry';
import type { Art, Pen } from '../../../../felt/picture';
import { standBox } from '../layout/dealing-furniture';
import type { Layout } from '../layout/layout';
import { withBack, type Back } from './backs';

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

export function paintCase(pen: Pen, width: number, height: number): void {
  const [x, y] = [width / 2, height / 2];
  roundedRect(pen, 0, 0, width, height, 16);
  shadowed(pen, 9, 4, () =>
    fill(pen, withStops(pen.createLinearGradient(-x, -y, x, y), '#4a535d', '#272d34', '#191d22')),
  );
  outline(pen, '#8a949e', 1.5);
}

export function paintWell(pen: Pen, x: number, y: number, width: number, height: number): void {
  roundedRect(pen, x, y, width, height, 8);
  fill(pen, '#07090b');
  outline(pen, '#6b7580', 1.2);
}

export function paintDisplay(pen: Pen, x: number, y: number, number: number | null): void {
  paintWell(pen, x, y, 54, 56);
  write(pen, '8', x, y, 50, 'rgba(255, 90, 60, 0.06)');
  if (number !== null) shadowed(pen, 8, 0, () => write(pen, String(number), x, y, 50, '#ff8562'), '#ff3b14');
}

export function paintButton(pen: Pen, x: number, y: number, label: string): void {
  roundedRect(pen, x, y, 54, 54, 27);
  shadowed(pen, 4, 2, () => fill(pen, withStops(pen.createLinearGradient(0, y - 27, 0, y + 27), '#35b56b', '#126b38')));
  outline(pen, '#b9c2ca', 2);
  write(pen, label, x, y, 14, IVORY, 46);
}

/** `loaded` is the back of the deck in its hopper. */
export function machineArt(loaded: Back | null, number: number | null, start: string): Art {
  return {
    key: `machine:${loaded}:${number}:${start}`,
    ...MACHINE,
    paint(pen) {
      paintCase(pen, MACHINE.width, MACHINE.height);
      paintWell(pen, HOPPER.x, HOPPER.y, 112, 40);
      if (loaded) {
        withSavedPen(pen, () => {
          pen.clip();
          pen.translate(HOPPER.x, HOPPER.y + 24);
          pen.rotate(Math.PI / 2);
          withBack(pileArt(1, 70), loaded).paint(pen);
        });
      }
      paintDisplay(pen, DISPLAY.x, DISPLAY.y, number);
      paintButton(pen, BUTTON.x, BUTTON.y, start);
      paintWell(pen, TRAY.x, TRAY.y, 114, 82);
    },
  };
}

export function machineBox(layout: Layout): Box {
  return layout.stand ? standBox(layout) : boxAt(layout.machine, MACHINE.width, MACHINE.height);
}
