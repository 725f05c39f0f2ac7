import type { HouseRules } from '../../../engine/house';
import { InputError } from '../../../engine/input-error';
import { memoize } from '../../../engine/memoize';
import { findFoul } from '../rules/audit';
import { formatCard } from '../rules/cards';
import { gridRows } from '../rules/house-way-grid';
import { arrange } from '../rules/ranking';
import { DEFAULT_HOUSE, HOUSES, houseSchema, type House } from './house';

/** Cached, because the house is checked for every round's link, and a check goes through every class of hand. */
const foulOf = memoize(findFoul);

export const houseRules: HouseRules<House> = {
  game: 'pai-gow',
  builtIn: HOUSES,
  base: DEFAULT_HOUSE,
  schema: houseSchema,
  serialize: (house) => ({ ...house, way: { ...house.way, twoPair: gridRows(house.way.twoPair).join(' ') } }),
  check({ way, wheel }) {
    const foul = foulOf(way, wheel);
    if (!foul) return;
    throw new InputError('foulingWay', {
      field: `house.way.exceptions.${foul.exception}`,
      name: way.exceptions[foul.exception]?.name ?? '',
      high: arrange(foul.high, wheel).map(formatCard),
      low: arrange(foul.low, wheel).map(formatCard),
    });
  },
};
