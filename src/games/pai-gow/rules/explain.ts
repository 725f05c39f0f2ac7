import type { Phrase } from '../../../engine/phrase';
import type { Card } from './cards';
import type { Exception } from './exceptions';
import { setHand, type Decided, type HouseWay } from './house-way';
import { gridCell, rowCell } from './house-way-grid';
import { highest, lowest } from './rank-set';
import type { Wheel } from './ranking';
import { shapeOf } from './shape';

/** The name of the rule or exception that decided a setting. Its facts are those that a mark keeps. */
export function nameRule(decided: Decided, way: HouseWay): Required<Phrase> {
  const { rule } = decided;
  const exception = rule === 'exception' && { exception: way.exceptions[decided.exception]?.name ?? '' };
  return { key: `paiGow.ruleName.${rule}`, facts: { rule, ...exception } };
}

/** Why a way sets these cards as it does. Where its grid or row decides, this quotes the cell. */
export function explain(cards: readonly Card[], way: HouseWay, wheel: Wheel): Phrase {
  const decided = setHand(cards, way, wheel);
  const { rule } = decided;
  const { pairs, quads } = shapeOf(cards);
  switch (rule) {
    case 'exception': {
      const { name, shape, low } = way.exceptions[decided.exception] as Exception;
      return { key: 'paiGow.exception.explain', facts: { name, shape, low } };
    }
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
