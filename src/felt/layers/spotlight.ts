import { plateArt } from '../art/controls';
import { NIGHT, outline, roundedRect, shadowed } from '../art/pen';
import { centre, type Box } from '../geometry';
import type { Layer } from '../interactive';
import { DEPTH, type Art, type Sprite } from '../picture';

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

/** Rings the things that have these ids. An id that is not on the table is skipped. */
export function spotlightThings(table: Layer, ids: readonly string[]): Sprite[] {
  return table.things.filter(({ id }) => ids.includes(id)).flatMap(({ id, box }) => spotlight(id, box));
}
