import type { HouseRules } from '../../../engine/house';
import { InputError } from '../../../engine/input-error';
import { WAYS } from '../rules/built-in-house-ways';
import { formatCard } from '../rules/cards';
import { exceptionsIn, isRuleList, listOf } from '../rules/house-way';
import { arrange } from '../rules/ranking';
import { numberOfRule } from '../rules/rule-phrases';
import { survey } from '../rules/survey';
import { letterRows } from '../rules/way-choices';
import type { Rule } from '../rules/way-rules';
import { DEFAULT_HOUSE, HOUSES, houseSchema, versionOf, type House } from './house';

function check({ way, wheel }: House): void {
  // No choice among the usual rules can foul, and the built-in ways are tested. The survey goes through every hand.
  if (isRuleList(way) ? Object.values(WAYS).some((known) => known === way) : exceptionsIn(way) === 0) return;
  const { foul } = survey(way, wheel);
  if (!foul) return;
  const { index, high, low } = foul;
  const { shape, name = '' } = listOf(way).rules[index] as Rule;
  throw new InputError('foulingWay', {
    ...(isRuleList(way)
      ? { case: 'rule', field: `house.way.rules.${index}`, shape, number: numberOfRule(way, index) }
      : { field: `house.way.exceptions.${index}`, name }),
    high: arrange(high, wheel).map(formatCard),
    low: arrange(low, wheel).map(formatCard),
  });
}

export const houseRules: HouseRules<House> = {
  game: 'pai-gow',
  builtIn: HOUSES,
  base: DEFAULT_HOUSE,
  schema: houseSchema,
  versionOf,
  serialize: (house) =>
    isRuleList(house.way)
      ? house
      : { ...house, way: { ...house.way, twoPair: letterRows(house.way.twoPair).join(' ') } },
  check,
};
