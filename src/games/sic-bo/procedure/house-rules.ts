import type { HouseRules } from '../../../engine/house';
import { DEFAULT_HOUSE, HOUSES, houseSchema, versionOf, type House } from './house';

export const houseRules: HouseRules<House> = {
  game: 'sic-bo',
  builtIn: HOUSES,
  base: DEFAULT_HOUSE,
  schema: houseSchema,
  versionOf,
  serialize: (house) => house,
  // Odds that favour the player are bad business, but they can be dealt. The editor warns of them.
  check: () => undefined,
};
