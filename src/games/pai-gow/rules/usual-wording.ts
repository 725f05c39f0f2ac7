import { memoizeEach } from '../../../engine/memoize';
import { isRuleList, type HouseWay } from './house-way';
import { idsOf, RULE_IDS, type RuleId } from './rule-ids';
import type { ShapeName } from './shape-names';
import { PAIR_OVER_MADE, usualRules, type Switches } from './way-choices';
import { needsMadeHand, spellRule, type Rule, type RuleList } from './way-rules';

// Each rule id has sentences that were written for the usual rules. They are used only where they are true of the
// house. Any other rule is put into words from its conditions.

/** Between them, these give every usual list of rules that a shape can have. */
const CANDIDATES: readonly Switches[] = PAIR_OVER_MADE.map((pairOverMade) => {
  const on = pairOverMade !== 'never';
  return { pairOverMade, splitFourAces: on, keepFullHouse: on, madeOverTwoPair: on };
});

/** Their sentences speak only of hands with no straight or flush. */
const WITHOUT_MADE: readonly RuleId[] = ['no-pair', 'pair', 'trips', 'three-aces'];

function shapesWith(id: RuleId, rules: readonly Rule[]): ShapeName[] {
  return rules.filter((rule) => idsOf(rule).includes(id)).map(({ shape }) => shape);
}

function spelled(rule: Rule): string {
  return JSON.stringify([spellRule(rule), rule.name, rule.words]);
}

function switchesIn(list: RuleList, id: RuleId): Switches | null {
  if (id.endsWith('-made') && list.prefer.length > 0) return null;
  const fits = (switches: Switches): boolean => {
    const usual = usualRules(switches);
    const counts = (rule: Rule): boolean => !WITHOUT_MADE.includes(id) || !needsMadeHand(rule);
    const spell = (rules: readonly Rule[], shape: ShapeName): string =>
      rules.flatMap((rule) => (rule.shape === shape && counts(rule) ? spelled(rule) : [])).join();
    return shapesWith(id, [...usual, ...list.rules]).every((shape) => spell(usual, shape) === spell(list.rules, shape));
  };
  return CANDIDATES.find(fits) ?? null;
}

const switchesById = memoizeEach((list: RuleList) => new Map(RULE_IDS.map((id) => [id, switchesIn(list, id)])));

/** The choices that the usual sentences for this id should go by, or null if they are not true of this way. */
export function usualSwitches(way: HouseWay, id: RuleId): Switches | null {
  return isRuleList(way) ? (switchesById(way).get(id) ?? null) : way;
}
