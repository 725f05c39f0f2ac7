import type { HouseRules } from '../../../engine/house';
import { DEFAULT_HOUSE, HOUSES, houseSchema, versionOf, type House } from './house';

export const houseRules: HouseRules<House> = {
  game: 'bo-bing',
  builtIn: HOUSES,
  base: DEFAULT_HOUSE,
  schema: houseSchema,
  versionOf,
  serialize: (house) => house,
  // Every well-formed house can be played.
  check: () => undefined,
};
