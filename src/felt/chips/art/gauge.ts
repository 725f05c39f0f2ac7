import { pileSize, STACK_SIZE } from '../../../engine/chips';
import type { Cents } from '../../../engine/money';
import { fill, GOLD, IVORY, outline, roundedRect, write } from '../../art/pen';
import type { Art } from '../../picture';
import { riseFor, topOf } from '../layout/gauge';

const WIDTH = 170;
/** The scale is this far left of the middle, which leaves room for the chips beside it. */
export const SCALE_AT = 42;

/** The scale above a tube while chips are pulled from it. Its foot is where the finger came down. */
export function gaugeArt(chip: Cents): Art {
  const height = topOf({ chip, count: STACK_SIZE });
  return {
    key: `gauge:${pileSize(chip)}`,
    width: WIDTH,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, WIDTH, height + 16, 12);
      fill(pen, 'rgba(8, 20, 17, 0.9)');
      outline(pen, 'rgba(236, 208, 138, 0.5)', 1);
      for (let count = 1; count <= STACK_SIZE; count++) {
        const y = height / 2 - riseFor({ chip, count });
        const pile = count % pileSize(chip) === 0;
        roundedRect(pen, -SCALE_AT, y, pile ? 32 : 16, pile ? 4 : 2, 1);
        fill(pen, pile ? GOLD : IVORY);
        if (pile || count < 10) write(pen, String(count), -SCALE_AT - 29, y, pile ? 18 : 15, pile ? GOLD : IVORY);
      }
    },
  };
}
