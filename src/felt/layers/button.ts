import { buttonArt, type Tone } from '../art/controls';
import { centre } from '../geometry';
import { DEPTH } from '../picture';
import type { Box } from '../table';
import type { Layer, Interactive } from '../interactive';

export function button(
  id: string,
  label: string,
  box: Box,
  tone: Tone,
  tap: Interactive['tap'],
  { repeats = false, detail = '' }: { repeats?: boolean; /** A second, smaller line. */ detail?: string } = {},
): Layer {
  return {
    sprites: [
      { id, art: buttonArt(label, box.width, box.height, tone, detail), depth: DEPTH.controls, ...centre(box) },
    ],
    things: [{ id, label: detail ? `${label}: ${detail}` : label, box, tap, repeats }],
  };
}
