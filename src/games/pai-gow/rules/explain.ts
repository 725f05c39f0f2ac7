import type { Phrase } from '../../../engine/phrase';
import type { Card } from './cards';
import { gridCell, rowCell } from './cells';
import { setHand, type HouseWay } from './house-way';
import { highest, lowest } from './rank-set';
import type { Wheel } from './ranking';
import { shapeOf } from './shape';

/** Why a way sets these cards as it does. Where its grid or row decides, this quotes the cell. */
export function explain(cards: readonly Card[], way: HouseWay, wheel: Wheel): Phrase {
  const { rule } = setHand(cards, way, wheel);
  const { pairs, quads } = shapeOf(cards);
  switch (rule) {
    case 'two-pair-split':
    case 'two-pair-made':
    case 'two-pair-keep': {
      const facts = { higher: highest(pairs), lower: lowest(pairs) };
      return { key: `paiGow.wayCell.${rule}.${gridCell(way.twoPair, facts.higher, facts.lower)}`, facts };
    }
    case 'quads-keep':
    case 'quads-split':
      return { key: `paiGow.wayCell.${rule}.${rowCell(way.quads, highest(quads))}`, facts: { rank: highest(quads) } };
    default:
      return { key: `paiGow.rule.${rule}` };
  }
}
