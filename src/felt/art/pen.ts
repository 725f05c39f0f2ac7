import { clamp, FULL_TURN } from '../geometry';
import type { Pen } from '../picture';

export type Ink = string | CanvasGradient | CanvasPattern;

export const GOLD = '#ecd08a';
export const PRINT = 'rgba(236, 208, 138, 0.62)';
export const IVORY = '#fdfaf1';
export const NIGHT = '#14181d';
export const RED = '#c8161d';

export function font(size: number): string {
  return `700 ${size}px "Atkinson Hyperlegible Next", "Dragon Head Script", system-ui, sans-serif`;
}

/**
 * Estimates the width of text, so that art can be sized without a canvas. `write` shrinks text that turns out wider.
 */
export function textWidth(text: string, size: number): number {
  return (
    [...text].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1 : ' .,·'.includes(letter) ? 0.3 : 0.6), 0) * size
  );
}

/** Text shrinks to no less than this fraction of its size. If it is still too wide, the letters are narrowed. */
const SMALLEST = 0.7;

/** Writes one line, centred on a point, and no wider than `room`. What follows a line break goes below, smaller. */
export function write(pen: Pen, text: string, x: number, y: number, size: number, ink: Ink, room?: number): void {
  const [first = '', second] = text.split('\n');
  if (second) {
    write(pen, first, x, y - size * 0.45, size, ink, room);
    return write(pen, second, x, y + size * 0.56, size * 0.8, ink, room);
  }
  pen.font = font(size);
  const fitted = room ? size * clamp(room / (pen.measureText(text).width || 1), SMALLEST, 1) : size;
  pen.font = font(fitted);
  pen.textAlign = 'center';
  pen.fillStyle = ink;
  pen.fillText(text, x, y + fitted * 0.34, room);
}

/** Begins a path: a rounded rectangle, centred on a point. */
export function roundedRect(pen: Pen, x: number, y: number, width: number, height: number, radius: number): void {
  pen.beginPath();
  // `roundRect` came only with Safari 16 and Chrome 99.
  const corner = Math.max(0, Math.min(radius, width / 2, height / 2));
  const [across, down] = [width / 2 - corner, height / 2 - corner];
  pen.arc(x + across, y + down, corner, 0, FULL_TURN / 4);
  pen.arc(x - across, y + down, corner, FULL_TURN / 4, FULL_TURN / 2);
  pen.arc(x - across, y - down, corner, FULL_TURN / 2, FULL_TURN * 0.75);
  pen.arc(x + across, y - down, corner, FULL_TURN * 0.75, FULL_TURN);
  pen.closePath();
}

/** Begins a path: a circle or an ellipse. */
export function oval(pen: Pen, x: number, y: number, across: number, down: number = across): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, FULL_TURN);
}

export function fill(pen: Pen, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill();
}

export function outline(pen: Pen, ink: Ink, width: number): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke();
}

export function withSavedPen(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

/** Draws with a shadow. A canvas measures shadows in device pixels, whatever its transform. */
export function shadowed(pen: Pen, blur: number, drop: number, draw: () => void, colour = 'rgba(0, 0, 0, 0.5)'): void {
  const { a, b } = pen.getTransform();
  withSavedPen(pen, () => {
    pen.shadowColor = colour;
    pen.shadowBlur = blur * Math.hypot(a, b);
    pen.shadowOffsetY = drop * Math.hypot(a, b);
    draw();
  });
}

/** Spreads colours evenly over a gradient. */
export function withStops(gradient: CanvasGradient, ...colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

export function brass(pen: Pen, radius: number): CanvasGradient {
  return withStops(
    pen.createLinearGradient(-radius, 0, radius, 0),
    '#7a5518',
    '#f7e3a1',
    '#d2a546',
    '#a87a28',
    '#5f4010',
  );
}
