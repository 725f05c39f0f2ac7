import type { Mark } from '../../../engine/mark';
import type { Phrase } from '../../../engine/phrase';

/**
 * What a mark would have cost, in sentences. A `cost` above 0 means that the player got too much, and below 0 too
 * little.
 */
export function costOf({ facts: { cost, atStake } }: Pick<Mark, 'facts'>): Phrase[] {
  if (typeof cost === 'number' && cost !== 0)
    return [{ key: 'sicBo.cost.sum', facts: { case: cost > 0 ? 'over' : 'short', sum: Math.abs(cost) } }];
  return typeof atStake === 'number' ? [{ key: 'sicBo.cost.atStake', facts: { sum: atStake } }] : [];
}
