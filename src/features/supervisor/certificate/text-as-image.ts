import type { RGB } from '@cantoo/pdf-lib';
import type { Segment } from './text-direction';

const FONT_PIXELS = 160;
const MAX_WIDTH = 8000;
/** A picture's height, and how much of that lies under the baseline, as shares of the size of the type. */
export const IMAGE = { height: 1.5, descent: 0.4 };

function contextFor(canvas: HTMLCanvasElement, { rightToLeft }: Segment): CanvasRenderingContext2D {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.font = `${FONT_PIXELS}px sans-serif`;
  context.direction = rightToLeft ? 'rtl' : 'ltr';
  context.textAlign = 'left';
  return context;
}

/** As a share of the size of the type. */
export function widthOfImage(segment: Segment): number {
  return contextFor(document.createElement('canvas'), segment).measureText(segment.text).width / FONT_PIXELS;
}

/** A PNG of letters in the device's own font, which also joins them and turns their brackets. */
export function imageOf(segment: Segment, { red, green, blue }: RGB): string {
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(MAX_WIDTH, Math.max(1, Math.ceil(widthOfImage(segment) * FONT_PIXELS)));
  canvas.height = FONT_PIXELS * IMAGE.height;
  const context = contextFor(canvas, segment);
  context.fillStyle = `rgb(${[red, green, blue].map((share) => Math.round(share * 255)).join()})`;
  context.fillText(segment.text, 0, FONT_PIXELS * (IMAGE.height - IMAGE.descent), canvas.width);
  return canvas.toDataURL('image/png');
}
