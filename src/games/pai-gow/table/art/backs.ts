import { fill, roundedRect } from '../../../../felt/art/pen';
import type { Art } from '../../../../felt/picture';

export type Back = 'red' | 'blue';

/** Face-down cards with one deck's back. Any other art is left as it is. */
export function withBack(art: Art, back: Back): Art {
  if (back === 'red' || !art.key.startsWith('card:pile')) return art;
  return {
    ...art,
    key: `blue-${art.key}`,
    paint(pen) {
      // This leaves the pen scaled to a card of 100 by 140.
      art.paint(pen);
      pen.globalCompositeOperation = 'hue';
      roundedRect(pen, 0, 0, 88, 128, 5);
      fill(pen, '#1560ff');
      pen.globalCompositeOperation = 'source-over';
    },
  };
}
