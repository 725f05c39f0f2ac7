import { ACE, HAND_SIZE, QUEEN, type Card } from './cards';
import { highest, sizeOf } from './rank-set';
import { hasMadeHand } from './hand-setting';
import { shapeOf } from './shape';

/**
 * The standard game takes commission. The other two take none, and push every main bet on one kind of dealer's hand.
 */
export const VARIANTS = ['standard', 'face-up', 'queen-high'] as const;
export type Variant = (typeof VARIANTS)[number];

const PUSHES_ON: Readonly<Record<Variant, number | null>> = { standard: null, 'face-up': ACE, 'queen-high': QUEEN };

/** Whether the dealer's seven cards push the table: no pair, straight or flush, topped by the variant's rank. */
export function pushesAll(cards: readonly Card[], variant: Variant): boolean {
  if (variant === 'standard') return false;
  const shape = shapeOf(cards);
  return sizeOf(shape.singles) === HAND_SIZE && highest(shape.singles) === PUSHES_ON[variant] && !hasMadeHand(shape);
}
