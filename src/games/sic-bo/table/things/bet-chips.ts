import { CHIPS, chipsFor, formatMoney, type Cents } from '../../../../engine/money';
import { chipsArt } from '../../../../felt/art/chip';
import { plateArt } from '../../../../felt/art/controls';
import { shift, type Point } from '../../../../felt/geometry';
import { DEPTH, type Art, type Sprite } from '../../../../felt/picture';
import { haloArt } from '../art/spot';
import type { Cell } from '../layout/board';
import { chipPositionIn } from '../layout/chip-position';

const LARGEST = Math.max(...CHIPS);
const PAID_INK = '#8ff0bd';

/** A sum as chips. Only the top of a very tall pile is drawn. */
export function pileOf(sum: Cents): Cents[] {
  return chipsFor(Math.min(sum, 8 * LARGEST + (sum % LARGEST)));
}

function pileArt(sum: Cents, radius: number): Art {
  return chipsArt(pileOf(sum), radius);
}

type Travel = Pick<Sprite, 'from' | 'exit' | 'group'>;

/** A bet on its spot: the chips, with the amount across them. */
export function stakeSprites(id: string, cell: Cell, sum: Cents, travel: Travel): Sprite[] {
  const { at, radius } = chipPositionIn(cell);
  const amount = plateArt(formatMoney(sum), Math.round(radius * 0.86));
  return [
    { id: `${id}-halo`, art: haloArt(radius), depth: DEPTH.chips + 1, ...at, ...travel },
    { id, art: pileArt(sum, radius), depth: DEPTH.chips + 2, ...at, ...travel },
    { id: `${id}-amount`, art: amount, depth: DEPTH.chips + 3, ...at, ...travel },
  ];
}

/** The winnings, set down against the bet. */
export function paidSprites(id: string, cell: Cell, paid: Cents, from: Point): Sprite[] {
  const { at, radius } = chipPositionIn(cell);
  const amount = plateArt(`+${formatMoney(paid)}`, Math.round(radius * 0.86), PAID_INK);
  return [
    { id, art: pileArt(paid, radius), depth: DEPTH.chips, from, ...shift(at, -radius * 0.6, radius * 0.3) },
    { id: `${id}-amount`, art: amount, depth: DEPTH.chips + 4, from, ...shift(at, 0, radius * 1.1) },
  ];
}
