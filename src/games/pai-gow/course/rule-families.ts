import { listOf, type HouseWay, type RuleId } from '../rules/house-way';
import { idsOf } from '../rules/rule-ids';
import { overrulesMadeHand } from '../rules/way-rules';

/** The house way in the order that it is taught. Each family of rules is one lesson. */
const RULE_FAMILIES = {
  'no-pair': ['no-pair', 'pair'],
  'two-pair': ['two-pair-split', 'two-pair-keep', 'three-pair'],
  'made-hands': ['no-pair-made', 'pair-made', 'pair-over-made', 'two-pair-made'],
  trips: ['trips', 'three-aces', 'trips-made'],
  'full-house': ['full-house-split', 'full-house-keep', 'two-trips', 'trips-two-pair'],
  quads: ['quads-keep', 'quads-split', 'quads-with-pair', 'four-aces-split', 'five-aces', 'five-aces-kings'],
} as const satisfies Record<string, readonly RuleId[]>;

export const FAMILIES: readonly (readonly [family: string, rules: readonly RuleId[]])[] = Object.entries(RULE_FAMILIES);

/**
 * The rules of a way that are taught under an id, by their indexes. The last comes first, because an earlier rule is an
 * exception to it. A rule that only sends two pairs back to the chart makes sense after the made hand that it overrules.
 */
export function rulesTaughtAs(id: RuleId, way: HouseWay): number[] {
  const { rules } = listOf(way);
  return rules
    .flatMap((rule, index) => {
      const overrules = rule.shape === 'two-pair' && rule.play === 'chart' && overrulesMadeHand(rules, index);
      const ids = idsOf(rule);
      return (overrules ? 'two-pair-made' : rule.shape === 'quads' ? ids.at(-1) : ids[0]) === id ? [index] : [];
    })
    .toReversed();
}
