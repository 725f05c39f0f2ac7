import { plateArt } from '../art/controls';
import { NIGHT, outline, shadowed, roundedRect } from '../art/pen';
import { centre } from '../geometry';
import { DEPTH, type Art, type Sprite } from '../picture';
import type { Box } from '../table';

/** Not gold, which is the colour of a target under the finger and of Sic Bo's winning spots. */
const BLUE = '#7fe0ff';
const MARGIN = 4;

function ringArt(width: number, height: number): Art {
  return {
    key: `spotlight:${width}:${height}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 14);
      shadowed(pen, 5, 0, () => outline(pen, BLUE, 3), NIGHT);
    },
  };
}

interface Spotlight {
  /** Labels a thing that a beginner would not know. */
  readonly name?: string;
  /** Lower than usual where the ring would run through labels. */
  readonly depth?: number;
}

/** The coach's ring round a thing that its words point to. */
export function spotlight(id: string, box: Box, { name, depth = DEPTH.controls - 2 }: Spotlight = {}): Sprite[] {
  const art = ringArt(Math.round(box.width) + MARGIN, Math.round(box.height) + MARGIN);
  const ring: Sprite = { id: `lit-${id}`, art, depth, ...centre(box) };
  if (!name) return [ring];
  const plate = plateArt(name, 16, BLUE);
  const x = box.x + Math.min(plate.width, box.width) / 2;
  return [ring, { id: `name-${id}`, art: plate, depth: DEPTH.controls - 1, x, y: box.y - plate.height / 2 }];
}
