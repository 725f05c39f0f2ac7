import { CHIPS } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';
import { rackArt } from '../../../../felt/art/rack';
import { centre } from '../../../../felt/geometry';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { wellOf, type Layout } from '../layout/layout';

const RADIUS = 21;

/** The rack. The top chip of each well is a sprite of its own, in the group `chip-<cents>`, so that it can be lifted. */
export function rackSprites(layout: Layout): Sprite[] {
  const { rack } = layout;
  return [
    { id: 'rack', art: rackArt(rack.width, rack.height, CHIPS.length), depth: DEPTH.light + 1, ...centre(rack) },
    ...CHIPS.flatMap((chip) => {
      const { x, y } = centre(wellOf(layout, chip));
      const id = `chip-${chip}`;
      return [
        { id: `${id}-under`, art: chipsArt([chip, chip], RADIUS), depth: DEPTH.chips, x, y: y + 1.5 },
        { id, group: id, art: chipsArt([chip], RADIUS), depth: DEPTH.chips + 1, x, y: y - 2 },
      ];
    }),
  ];
}
