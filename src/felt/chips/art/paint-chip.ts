import type { ChipSet } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';
import { fill, IVORY, NIGHT, outline, oval, shadowed, withSavedPen, withStops, write } from '../../art/pen';
import { clamp, FULL_TURN, lerp } from '../../geometry';
import type { Pen } from '../../picture';
import { colourOf, LOOKS, type Look, type Shape } from './looks';

/** How flat a chip's face looks from the dealer's height. */
export const TILT = 0.4;
/** A chip's thickness, as a part of its radius. It is twice a real chip's, so that each can be counted on a screen. */
export const THICKNESS = 0.38;

const COIN_SIZE = 0.74;
const SPOTS = 6;
const PITCH = FULL_TURN / SPOTS;
const HALF_TURN = FULL_TURN / 2;
const SEAM = 'rgba(0, 0, 0, 0.9)';

function traceEdge(pen: Pen, radius: number, thick: number): void {
  pen.beginPath();
  pen.ellipse(0, 0, radius, radius * TILT, 0, HALF_TURN, 0, true);
  pen.ellipse(0, thick, radius, radius * TILT, 0, 0, HALF_TURN);
  pen.closePath();
}

function traceSpot(pen: Pen, shape: Shape, at: number, radius: number, thick: number): void {
  shape.forEach(([across, down], corner) => {
    const [nextAcross, nextDown] = shape[(corner + 1) % shape.length] ?? [across, down];
    for (const part of [0, 0.5]) {
      const angle = clamp(at - (lerp(across, nextAcross, part) * PITCH) / 4, 0, HALF_TURN);
      const y = Math.sin(angle) * radius * TILT + clamp(lerp(down, nextDown, part), 0, 1) * thick;
      pen[corner + part === 0 ? 'moveTo' : 'lineTo'](Math.cos(angle) * radius, y);
    }
  });
  pen.closePath();
}

function paintEdge(pen: Pen, look: Look, radius: number, thick: number, turn: number): void {
  traceEdge(pen, radius, thick);
  fill(pen, look.clay);
  pen.beginPath();
  for (let at = turn; at <= HALF_TURN + 0.01; at += PITCH)
    for (const shape of look.pattern) traceSpot(pen, shape, at, radius, thick);
  fill(pen, look.spot);
  traceEdge(pen, radius, thick);
  const shades = ['#00000070', '#00000010', '#ffffff1c', '#00000000', '#00000018', '#00000080'];
  fill(pen, withStops(pen.createLinearGradient(-radius, 0, radius, 0), ...shades));
  outline(pen, look.seam ?? SEAM, thick * 0.21);
}

export function printedValue(chip: Cents): string {
  if (chip < 100) return `${chip}¢`;
  return chip >= 100_000 && chip % 100_000 === 0 ? `${chip / 100_000}K` : String(chip / 100);
}

function paintFace(pen: Pen, chip: Cents, look: Look, radius: number): void {
  const coin = look === LOOKS.coin;
  withSavedPen(pen, () => {
    pen.scale(1, TILT);
    oval(pen, 0, 0, radius);
    fill(pen, look.clay);
    // A face with spots on its rim would be counted as one more chip.
    fill(pen, 'rgba(255, 255, 255, 0.14)');
    // A wide inlay makes any top chip look like a white one.
    oval(
      pen,
      0,
      0,
      radius * (coin ? 0.84 : printedValue(chip).length > 1 ? 0.64 : 0.44),
      radius * (coin ? 0.84 : 0.74),
    );
    fill(pen, coin ? '#e6eaee' : IVORY);
    outline(pen, 'rgba(0, 0, 0, 0.3)', 1);
  });
  oval(pen, 0, 0, radius, radius * TILT);
  outline(pen, 'rgba(0, 0, 0, 0.75)', 1.1);
  withSavedPen(pen, () => {
    pen.scale(1, 0.72);
    write(pen, printedValue(chip), 0, 0, radius * (coin ? 0.8 : 0.7), NIGHT, radius * (coin ? 1.4 : 1.15));
  });
}

/** The shadow on the felt of a pile that stands at a point. */
export function paintShadow(pen: Pen, x: number, y: number, chip: Cents, set: ChipSet, size: number): void {
  const radius = colourOf(chip, set) === 'coin' ? size * COIN_SIZE : size;
  oval(pen, x, y, radius, radius * TILT);
  shadowed(pen, 5, 2, () => fill(pen, NIGHT), 'rgba(0, 0, 0, 0.7)');
}

/**
 * Paints a chip whose underside lies at a point. Chips of odd and even `row` have their spots in different places, so
 * that no two neighbours run together.
 */
export function paintChip(pen: Pen, x: number, y: number, chip: Cents, set: ChipSet, size: number, row: number): void {
  const colour = colourOf(chip, set);
  const radius = colour === 'coin' ? size * COIN_SIZE : size;
  const thick = size * THICKNESS;
  const turn = row % 2 === 0 ? PITCH / 2 : 0;
  withSavedPen(pen, () => {
    pen.translate(x, y - thick);
    paintEdge(pen, LOOKS[colour], radius, thick, turn);
    paintFace(pen, chip, LOOKS[colour], radius);
  });
}
