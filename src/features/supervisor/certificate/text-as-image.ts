import type { RGB } from '@cantoo/pdf-lib';
import type { Segment } from './text-direction';

const FONT_PIXELS = 160;
const MAX_WIDTH = 8000;
/** An image's height, and how much of it is under the baseline, as fractions of the font size. */
export const IMAGE = { height: 1.5, descent: 0.4 };

function contextFor(canvas: HTMLCanvasElement, { rightToLeft }: Segment): CanvasRenderingContext2D {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.font = `${FONT_PIXELS}px sans-serif`;
  context.direction = rightToLeft ? 'rtl' : 'ltr';
  context.textAlign = 'left';
  return context;
}

/** As a fraction of the font size. */
export function widthOfImage(segment: Segment): number {
  return contextFor(document.createElement('canvas'), segment).measureText(segment.text).width / FONT_PIXELS;
}

/**
 * A PNG of text in the device's own font. The browser joins the letters, and mirrors brackets in right-to-left text.
 */
export function imageOf(segment: Segment, { red, green, blue }: RGB): string {
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(MAX_WIDTH, Math.max(1, Math.ceil(widthOfImage(segment) * FONT_PIXELS)));
  canvas.height = FONT_PIXELS * IMAGE.height;
  const context = contextFor(canvas, segment);
  context.fillStyle = `rgb(${[red, green, blue].map((share) => Math.round(share * 255)).join()})`;
  context.fillText(segment.text, 0, FONT_PIXELS * (IMAGE.height - IMAGE.descent), canvas.width);
  return canvas.toDataURL('image/png');
}
