import type { RGB } from '@cantoo/pdf-lib';
import type { Stretch } from './text-direction';

const PIXELS = 160;
const WIDEST = 8000;
/** A picture's height, and how much of that lies under the baseline, as shares of the size of the type. */
export const PICTURE = { height: 1.5, descent: 0.4 };

function penFor(canvas: HTMLCanvasElement, { rightToLeft }: Stretch): CanvasRenderingContext2D {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.font = `${PIXELS}px sans-serif`;
  pen.direction = rightToLeft ? 'rtl' : 'ltr';
  pen.textAlign = 'left';
  return pen;
}

/** As a share of the size of the type. */
export function widthOfPicture(stretch: Stretch): number {
  return penFor(document.createElement('canvas'), stretch).measureText(stretch.text).width / PIXELS;
}

/** A PNG of letters in the device's own font, which also joins them and turns their brackets. */
export function pictureOf(stretch: Stretch, { red, green, blue }: RGB): string {
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(WIDEST, Math.max(1, Math.ceil(widthOfPicture(stretch) * PIXELS)));
  canvas.height = PIXELS * PICTURE.height;
  const pen = penFor(canvas, stretch);
  pen.fillStyle = `rgb(${[red, green, blue].map((share) => Math.round(share * 255)).join()})`;
  pen.fillText(stretch.text, 0, PIXELS * (PICTURE.height - PICTURE.descent), canvas.width);
  return canvas.toDataURL('image/png');
}
