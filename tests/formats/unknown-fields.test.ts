import { expect, test } from 'vitest';
import type { HouseRules } from '../../src/engine/house';
import { readHouse } from '../../src/formats/house-file';
import { houseRules as boBing } from '../../src/games/bo-bing/procedure/house-rules';
import { houseRules as paiGow } from '../../src/games/pai-gow/procedure/house-rules';
import { houseRules as sicBo } from '../../src/games/sic-bo/procedure/house-rules';
import { errorMessageOf } from './error-message';

/** Every object in a house, with its path. */
function objectsIn(value: unknown, path: string): [Record<string, unknown>, string][] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.entries(value).flatMap(([key, each]) => objectsIn(each, `${path}.${key}`));
  return Array.isArray(value) ? inner : [[value as Record<string, unknown>, path], ...inner];
}

test.each([paiGow, sicBo, boBing] as HouseRules[])(
  'a $game house names a field it does not know, at any depth',
  (rules) => {
    for (const builtIn of Object.values(rules.builtIn)) {
      const house: unknown = JSON.parse(JSON.stringify(rules.serialize(builtIn)));
      for (const [object, path] of objectsIn(house, 'house')) {
        object.colour = 'red';
        expect(errorMessageOf(() => readHouse(house, rules))).toBe(
          `"${path}.colour" is not a field that this file can have.`,
        );
        delete object.colour;
      }
      expect(readHouse(house, rules)).toEqual(builtIn);
    }
  },
);
