import type { Facts } from '../../../../engine/phrase';
import { fill, NIGHT, outline, roundedRect, shadowed, textWidth, write } from '../../../../felt/art/pen';
import { boxAt, centre, type Box, type Point } from '../../../../felt/geometry';
import { DEPTH, type Art, type Sprite } from '../../../../felt/picture';
import { t, type KeysUnder } from '../../../../i18n';
import type { Layout } from '../layout/layout';
import { inView } from '../layout/positions';

// What every showing of a slip is drawn with.

const INKS = { right: '#7fdcae', wrong: '#ff8d84', plain: '#fdfaf1' } as const;
/** A ring may lie against white cards, so it needs a stronger colour. */
const RING_INKS = { right: '#19d67f', wrong: '#ff5347', plain: INKS.plain } as const;
export type Tone = keyof typeof INKS;

/** Over the whole table, and under whatever a finger carries. */
export const SHOWN = DEPTH.controls + 50;

export function words(key: KeysUnder<'paiGow.showing'>, facts?: Facts): string {
  return t(`paiGow.showing.${key}`, facts);
}

/** A few words on a bright plate, kept wholly in view. */
export function tag(layout: Layout, id: string, text: string, at: Point, tone: Tone, size: number = 21): Sprite {
  const [width, height] = [Math.max(textWidth(text, size) + size * 0.6, size * 1.5), size * 1.5];
  const art: Art = {
    key: `slip-tag:${text}:${size}:${tone}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, height / 2);
      shadowed(pen, 5, 2, () => fill(pen, INKS[tone]));
      outline(pen, NIGHT, 1.5);
      write(pen, text, 0, 0, size, NIGHT, width - 10);
    },
  };
  return { id: `slip-${id}`, art, depth: SHOWN + 20, ...centre(inView(layout, boxAt(at, width, height))) };
}

export function ring(id: string, box: Box, tone: Tone): Sprite {
  const [width, height] = [Math.round(box.width), Math.round(box.height)];
  const art: Art = {
    key: `slip-ring:${width}:${height}:${tone}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 10);
      outline(pen, NIGHT, 8);
      shadowed(pen, 4, 0, () => outline(pen, RING_INKS[tone], 5), RING_INKS[tone]);
    },
  };
  return { id: `slip-ring-${id}`, art, depth: SHOWN + 10, ...centre(box) };
}

export function boxOf(sprite: Sprite): Box {
  return boxAt(sprite, sprite.art.width, sprite.art.height);
}

/** A ring that turns with a sprite, and is carried with it. It lies outside the edge, clear of a card's corner index. */
export function ringRound(sprite: Sprite, tone: Tone): Sprite {
  const box = boxAt(sprite, sprite.art.width + 5, sprite.art.height + 5);
  return { ...ring(sprite.id, box, tone), angle: sprite.angle, group: sprite.group };
}

export function without(table: readonly Sprite[], ids: RegExp): Sprite[] {
  return table.filter(({ id }) => !ids.test(id));
}
