import { memoizeEach, memoizeLast } from '../../../engine/memoize';
import type { Card } from './cards';
import { compilePacked, idsInOrder, indexOfRule, placeOfId, ranksInLow, type PackedDecide } from './compile-way';
import { DecisionTable } from './decision-table';
import { settingWithLow, type Setting } from './hand-setting';
import type { Wheel } from './ranking';
import type { RuleId } from './rule-ids';
import { listOfChoices, type WayChoices } from './way-choices';
import type { RuleList } from './way-rules';

export { RULE_IDS, type RuleId } from './rule-ids';

/** A house way as it is stored. `listOf` gives its rules. */
export type HouseWay = RuleList | WayChoices;

/** A setting, and the rule that decided it: its id, and its index in `listOf(way).rules`. */
export interface Decided extends Setting {
  readonly rule: RuleId | 'exception';
  readonly index: number;
}

export function isRuleList(way: HouseWay): way is RuleList {
  return 'rules' in way;
}

export const listOf = memoizeEach((way: HouseWay): RuleList => (isRuleList(way) ? way : listOfChoices(way)));

/** How many of the way's first rules are exceptions. Only a way that is stored as choices has any. */
export function exceptionsIn(way: HouseWay): number {
  return isRuleList(way) ? 0 : way.exceptions.length;
}

interface Compiled {
  readonly decide: PackedDecide;
  readonly table: DecisionTable;
  readonly ids: readonly RuleId[];
  readonly exceptions: number;
}

function compiler(wheel: Wheel): (way: HouseWay) => Compiled {
  return memoizeLast(
    memoizeEach((way: HouseWay) => {
      const decide = compilePacked(listOf(way), wheel);
      const ids = idsInOrder(listOf(way));
      return { decide, table: new DecisionTable(decide), ids, exceptions: exceptionsIn(way) };
    }),
  );
}

const [wheelSecond, wheelLowest] = [compiler('second'), compiler('lowest')];

function compiled(way: HouseWay, wheel: Wheel): Compiled {
  return wheel === 'second' ? wheelSecond(way) : wheelLowest(way);
}

/** The rule that decides seven different cards, or would but for an exception. */
export function ruleFor(cards: readonly Card[], way: HouseWay, wheel: Wheel): RuleId {
  const { decide, ids, exceptions } = compiled(way, wheel);
  return ids[placeOfId(decide(cards, exceptions))] as RuleId;
}

/** Sets seven different cards as the house would, and names the rule that decided. */
export function setHand(cards: readonly Card[], way: HouseWay, wheel: Wheel): Decided {
  const { table, ids, exceptions } = compiled(way, wheel);
  const decision = table.lookUp(cards);
  const { high, low } = settingWithLow(cards, ranksInLow(decision), wheel);
  const index = indexOfRule(decision);
  return { high, low, rule: index < exceptions ? 'exception' : (ids[placeOfId(decision)] as RuleId), index };
}
