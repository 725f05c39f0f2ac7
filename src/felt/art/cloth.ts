import { stream } from '../../engine/random';
import type { Point } from '../geometry';
import type { Pen } from '../picture';
import { fill, outline, shadowed, withSavedPen, withStops } from './pen';

const RAIL = 26;

function feltTexture(pen: Pen): CanvasPattern | null {
  const tile = document.createElement('canvas');
  tile.width = tile.height = 128;
  const grain = new ImageData(128, 128);
  const random = stream('felt');
  for (let at = 0; at < grain.data.length; at += 4) {
    grain.data.fill(random() < 0.5 ? 0 : 255, at, at + 3);
    grain.data[at + 3] = random() * 13;
  }
  tile.getContext('2d')?.putImageData(grain, 0, 0);
  const pattern = pen.createPattern(tile, 'repeat');
  pattern?.setTransform(new DOMMatrix().scale(0.7));
  return pattern;
}

/** Paints the felt, with a padded rail inside `edge`. `lamp` is the brightest point. The dealer's side has no rail. */
export function paintCloth(pen: Pen, edge: readonly Point[], lamp: Point, spread: number): void {
  pen.beginPath();
  for (const { x, y } of edge) pen.lineTo(x, y);
  const light = pen.createRadialGradient(lamp.x, lamp.y, 0, lamp.x, lamp.y, spread);
  shadowed(pen, 24, 6, () => fill(pen, withStops(light, '#1b8562', '#167253', '#0f573f', '#093828')));
  withSavedPen(pen, () => {
    pen.clip();
    fill(pen, feltTexture(pen) ?? 'transparent');
    pen.lineJoin = 'round';
    // The clip removes the outer half of each stroke, so the strokes form bands along the edge.
    shadowed(pen, 16, 2, () => outline(pen, '#b98f45', RAIL * 2 + 3), 'rgba(0, 0, 0, 0.75)');
    for (let depth = RAIL; depth > 0; depth--) {
      const bulge = Math.sin((Math.PI * (depth - 0.5)) / RAIL) ** 1.6;
      outline(pen, `hsl(17 ${36 - bulge * 6}% ${8 + bulge * 15}%)`, depth * 2);
    }
  });
}
