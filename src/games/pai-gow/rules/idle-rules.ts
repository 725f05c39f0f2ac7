import { compileWay } from './compile-way';
import { forEachHandClass } from './hand-classes';
import type { Wheel } from './ranking';
import { alwaysFits, type RuleList } from './way-rules';

/**
 * The indexes of the rules that could each be removed without changing any hand's setting. Such a rule is often an
 * exception that stands below the rule which it was meant to overrule.
 */
export function idleRules(list: RuleList, wheel: Wheel): number[] {
  const decide = compileWay(list, wheel);
  const idle = new Set(list.rules.flatMap((rule, index) => (alwaysFits(rule) ? [] : index)));
  forEachHandClass((cards) => {
    const { index, low } = decide(cards, 0);
    if (idle.has(index) && decide(cards, index + 1).low !== low) idle.delete(index);
  });
  return [...idle];
}
