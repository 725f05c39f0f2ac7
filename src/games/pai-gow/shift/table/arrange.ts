import { boxAt, centre, shift, type Box, type Point } from '../../../../felt/geometry';
import type { Art } from '../../../../felt/picture';

interface Placed extends Point {
  readonly art: Art;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly box: Box;
}

const GAP = 12;
const RIM = 10;

/** Lays some art in the middle of a box, in lines. It all shrinks if it would not fit. */
export function arrange(arts: readonly Art[], room: Box): Placed[] {
  const lines: { arts: Art[]; width: number; height: number }[] = [];
  for (const art of arts) {
    const line = lines.at(-1);
    if (line && line.width + GAP + art.width <= room.width - 2 * RIM) {
      line.arts.push(art);
      line.width += GAP + art.width;
      line.height = Math.max(line.height, art.height);
    } else lines.push({ arts: [art], width: art.width, height: art.height });
  }
  const height = lines.reduce((sum, line) => sum + line.height + GAP, -GAP);
  const scale = Math.min(1, (room.height - 2 * RIM) / height);
  let foot = -height / 2 - GAP;
  return lines.flatMap((line) => {
    foot += line.height + GAP;
    let right = -line.width / 2 - GAP;
    return line.arts.map((art) => {
      right += art.width + GAP;
      const at = shift(centre(room), (right - art.width / 2) * scale, (foot - art.height / 2) * scale);
      return { art, scaleX: scale, scaleY: scale, box: boxAt(at, art.width * scale, art.height * scale), ...at };
    });
  });
}
