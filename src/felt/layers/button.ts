import { buttonArt, type Tone } from '../art/controls';
import { boxAt, centre, type Box } from '../geometry';
import type { Interactive, Layer } from '../interactive';
import { DEPTH, type Sprite } from '../picture';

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

/** A sprite that takes a tap anywhere on its art. */
export function tappable(sprite: Sprite, label: string, tap: Interactive['tap']): Layer {
  const box = boxAt(sprite, sprite.art.width, sprite.art.height);
  return { sprites: [sprite], things: [{ id: sprite.id, label, box, tap }] };
}
