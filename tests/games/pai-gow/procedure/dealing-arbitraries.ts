import fc from 'fast-check';
import { DEALING_OPTIONS, type DealingOptions } from '../../../../src/games/pai-gow/procedure/dealing-options';
import type { House } from '../../../../src/games/pai-gow/procedure/house';
import type { PaiGowMove } from '../../../../src/games/pai-gow/procedure/phases';

const seven = fc.integer({ min: 0, max: 6 });

/** Each option is on in half of them. */
const dealingOptions: fc.Arbitrary<DealingOptions> = fc
  .tuple(...DEALING_OPTIONS.map(() => fc.boolean()))
  .map((on) => Object.fromEntries(DEALING_OPTIONS.filter((_, at) => on[at]).map((option) => [option, true])));

/** Adds the options to some houses, leaving out the one mix that a house file may not have. */
export function withDealingOptions(houses: fc.Arbitrary<House>): fc.Arbitrary<House> {
  return fc.tuple(houses, dealingOptions).map(([house, { offerBank, ...options }]) => ({
    ...house,
    ...options,
    ...(offerBank && house.banking !== 'off' && { offerBank }),
  }));
}

export const dealingMoves = fc.oneof(
  fc.record({ type: fc.constantFrom('load-shoe', 'unload', 'generate', 'remove-deck') }),
  fc.record({ type: fc.constant('search'), slot: seven }),
  fc.record({ type: fc.constant('offer-bank'), place: seven }),
) as fc.Arbitrary<PaiGowMove>;
