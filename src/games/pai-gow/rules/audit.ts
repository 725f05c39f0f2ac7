import { forEachHandClass } from './hand-classes';
import { RULE_IDS, setHand, type HouseWay, type RuleId } from './house-way';
import { isFoul, type Wheel } from './ranking';

export interface Audit {
  readonly hands: number;
  /** How many hands the way sets with Low above High. */
  readonly fouls: number;
  /** How many hands each rule decides. */
  readonly rules: Readonly<Record<RuleId, number>>;
}

/** Runs a house way over every seven-card hand. */
export function audit(way: HouseWay, wheel: Wheel): Audit {
  const rules = Object.fromEntries(RULE_IDS.map((rule) => [rule, 0])) as Record<RuleId, number>;
  let hands = 0;
  let fouls = 0;
  forEachHandClass((cards, count) => {
    const { high, low, rule } = setHand(cards, way, wheel);
    hands += count;
    rules[rule] += count;
    if (isFoul(high, low, wheel)) fouls += count;
  });
  return { hands, fouls, rules };
}
