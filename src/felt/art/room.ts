import type { Point } from '../geometry';
import type { Art, Pen } from '../picture';
import { brass, fill, outline, roundedRect, shadowed, withSavedPen, withStops } from './pen';
import { line, mirrored, shape, spot } from './shapes';

/** A chair, by the base of the neck of whoever sits in it. `turn` runs from -1, facing the screen's left, to 1. */
export interface Chair extends Point {
  readonly turn: number;
  readonly scale: number;
}

const TILE = 96;
const THREAD = 'rgba(214, 160, 74, 0.34)';

function paintMedallion(pen: Pen): void {
  for (let petal = 0; petal < 4; petal++) {
    pen.rotate(Math.PI / 2);
    shape(pen, 'M0-5C9-12 8-22 0-29C-8-22-9-12 0-5Z', '#7d2430');
    line(pen, 'M0-5C9-12 8-22 0-29C-8-22-9-12 0-5ZM0-48C6-30 30-6 48 0', THREAD, 1.3);
    spot(pen, 13, -13, 2.2, 2.2, '#2a6a6a');
    shape(pen, 'M48-48H37Q44-44 48-37Z', THREAD);
  }
  spot(pen, 0, 0, 3, 3, THREAD);
}

function carpet(pen: Pen): CanvasPattern | null {
  const pixels = Math.ceil(TILE * pen.getTransform().a);
  const tile = document.createElement('canvas');
  tile.width = tile.height = pixels;
  const loom = tile.getContext('2d');
  if (!loom) return null;
  loom.setTransform(pixels / TILE, 0, 0, pixels / TILE, pixels / 2, pixels / 2);
  shape(loom, 'M-49-49H49V49H-49Z', '#561723');
  paintMedallion(loom);
  const pattern = pen.createPattern(tile, 'repeat');
  // The floor is seen at a slant.
  pattern?.setTransform(new DOMMatrix().scale(TILE / pixels, (0.62 * TILE) / pixels));
  return pattern;
}

/** The far wall: wooden panels, with a lamp between each two. */
function paintWall(pen: Pen, width: number, foot: number): void {
  pen.beginPath();
  pen.rect(0, 0, width, foot);
  shadowed(pen, 18, 6, () => fill(pen, withStops(pen.createLinearGradient(0, 0, 0, foot), '#2c1a13', '#4a2c1b')));
  const pitch = 124;
  for (let x = ((width / 2) % pitch) - pitch, bay = 0; x < width + pitch; x += pitch, bay++) {
    roundedRect(pen, x + pitch / 2, foot / 2 - 14, pitch - 34, foot, 3);
    fill(pen, 'rgba(0, 0, 0, 0.2)');
    outline(pen, 'rgba(214, 160, 74, 0.3)', 1);
    const y = foot - 30;
    spot(
      pen,
      x,
      y,
      54,
      54,
      withStops(pen.createRadialGradient(x, y, 2, x, y, 54), '#ffc46b66', '#ffc46b18', '#ffc46b00'),
    );
    line(pen, `M${x} ${y}v13`, '#b98f45', 2);
    shape(pen, `M${x - 4} ${y - 9}h8l3 14h-14Z`, '#ffe6b0');
  }
  line(pen, `M0 ${foot - 3}H${width}`, '#24130d', 6);
  line(pen, `M0 ${foot - 6}H${width}`, 'rgba(214, 160, 74, 0.5)', 1);
}

function paintChair(pen: Pen, { x, y, turn, scale }: Chair): void {
  pen.translate(x, y);
  pen.scale(scale, scale);
  spot(pen, 0, 146, 42, 13, 'rgba(0, 0, 0, 0.4)');
  mirrored(pen, () => line(pen, 'M24 92L30 146M0 130H27', '#8a6628', 4));
  const leather = withStops(pen.createLinearGradient(0, -10, 0, 100), '#b08a5a', '#7a5634', '#5c3e24');
  roundedRect(pen, -turn * 13, 36, 90 - Math.abs(turn) * 22, 84, 24);
  shadowed(pen, 10, 5, () => fill(pen, leather));
  outline(pen, brass(pen, 70), 2);
  for (const across of [-18, 0, 18]) line(pen, `M${across * (1 - Math.abs(turn) / 4) - turn * 13} 2v68`, '#0002', 1.5);
  roundedRect(pen, turn * 4, 86, 80, 36, 17);
  shadowed(pen, 5, 3, () => fill(pen, '#96713f'));
}

/** The casino round a table: the far wall down to `wall`, a carpet in a pool of light, and the chairs. */
export function roomArt(width: number, height: number, wall: number, chairs: readonly Chair[]): Art {
  return {
    key: `room:${width}:${height}`,
    width,
    height,
    paint(pen) {
      pen.translate(-width / 2, -height / 2);
      pen.rect(0, 0, width, height);
      fill(pen, carpet(pen) ?? '#561723');
      const [x, y] = [width / 2, height * 0.45];
      const light = pen.createRadialGradient(x, y, 0, x, y, Math.hypot(x, y) * 1.1);
      fill(pen, withStops(light, '#ffbe7830', '#ffbe7820', '#14060810', '#14060890'));
      if (wall > 0) paintWall(pen, width, wall);
      for (const chair of chairs) withSavedPen(pen, () => paintChair(pen, chair));
    },
  };
}
