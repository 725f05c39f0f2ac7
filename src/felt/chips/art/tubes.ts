import { pileSize, STACK_SIZE, type ChipSet } from '../../../engine/chips';
import { plateArt } from '../../art/controls';
import { fill, outline, roundedRect, withStops } from '../../art/pen';
import { rackArt } from '../../art/rack';
import { centre } from '../../geometry';
import type { Art, Pen, Sprite } from '../../picture';
import { baysOf, TUBE_SIZE, type Rack, type Tube } from '../layout/tubes';
import { colourOf, LOOKS, type Look } from './looks';
import { printedValue } from './paint-chip';

/** A spacer's thickness, in chips. */
const SPACER = 0.8;
const WIDEST = 52;
const THINNEST = 2.5;

function paintEdgeOn(pen: Pen, look: Look, x: number, y: number, width: number, thick: number, row: number): void {
  pen.fillStyle = look.clay;
  pen.fillRect(x - width / 2, y, width, thick);
  pen.beginPath();
  // On thin chips, a spot on every one would wash out their colour.
  for (const spot of row % 2 === 1 ? [0] : thick < THINNEST ? [] : [-0.22, 0.22]) {
    for (const shape of look.pattern) {
      shape.forEach(([across, down], corner) =>
        pen[corner === 0 ? 'moveTo' : 'lineTo'](x + width * (spot + across * 0.11), y + down * thick),
      );
    }
  }
  fill(pen, look.spot);
  pen.fillStyle = look.seam ?? 'rgba(0, 0, 0, 0.85)';
  pen.fillRect(x - width / 2, y, width, thick * 0.2);
}

/** Chips on edge, seen from above. They rest against the dealer's end, and each pile is set off a little from the last. */
function tubeArt({ chip, count, box }: Tube, set: ChipSet, tubeSize: number): Art {
  const colour = colourOf(chip, set);
  const [width, height] = [Math.min(WIDEST, Math.floor(box.width - 2)), Math.floor(box.height)];
  const thick = (height - 2) / (tubeSize + Math.floor(tubeSize / STACK_SIZE) * SPACER);
  const across = width * (colour === 'coin' ? 0.74 : 0.88);
  return {
    key: `tube:${colour}:${chip}:${count}:${tubeSize}:${width}:${height}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width, height, 4);
      fill(pen, '#565e68');
      for (let row = 0; row < count; row++) {
        const y = height / 2 - 1 - thick * (row + 1 + Math.floor(row / STACK_SIZE) * SPACER);
        const jog = Math.floor((row % STACK_SIZE) / pileSize(chip)) % 2 === 0 ? -1 : 1;
        paintEdgeOn(pen, LOOKS[colour], jog * width * 0.05, y, across, thick, row);
        if ((row + 1) % STACK_SIZE > 0) continue;
        pen.fillStyle = '#7fe3f0';
        pen.fillRect(-width / 2, y - thick * SPACER, width, thick * SPACER);
      }
      roundedRect(pen, 0, 0, width, height, 4);
      const shades = ['#00000066', '#00000000', '#ffffff1a', '#00000000', '#00000070'];
      fill(pen, withStops(pen.createLinearGradient(-width / 2, 0, width / 2, 0), ...shades));
      outline(pen, '#14171b', 1);
    },
  };
}

/** A rack and its tubes. Single chips can be counted where it is about 5 units tall for each chip of a tube. */
export function rackSprites(id: string, rack: Rack, depth: number): Sprite[] {
  const { box, set, tubeSize = TUBE_SIZE } = rack;
  const tubes = baysOf(rack).flatMap((bay) =>
    bay.tubes.map((tube, index) => ({
      id: `${id}-${bay.chip}-${index}`,
      art: tubeArt(tube, set, tubeSize),
      depth: depth + 1,
      ...centre(tube.box),
    })),
  );
  return [{ id, art: rackArt(box.width, box.height, 0), depth, ...centre(box) }, ...tubes];
}

/** The value of each colour's chips, on the rim above its tubes. */
export function valueSprites(id: string, rack: Rack, depth: number): Sprite[] {
  return baysOf(rack).map(({ chip, box }) => ({
    id: `${id}-value-${chip}`,
    art: plateArt(printedValue(chip), 16),
    depth,
    x: centre(box).x,
    y: box.y + 8,
  }));
}
