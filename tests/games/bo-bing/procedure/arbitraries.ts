import fc from 'fast-check';
import { EVENTFULNESS } from '../../../../src/engine/incidents';
import { HOUSES } from '../../../../src/games/bo-bing/procedure/house';
import { INCIDENTS } from '../../../../src/games/bo-bing/procedure/scenario';
import { CALLS } from '../../../../src/games/bo-bing/procedure/state';
import { CUSTOMS, PRIZES } from '../../../../src/games/bo-bing/rules/throws';

const one = fc.constantFrom;
const player = fc.nat(11);

const usualHouses = one(...Object.values(HOUSES), { ...HOUSES.tournament, minutes: 1 });

/** Houses with at least one local custom. */
export const ownHouses = fc
  .tuple(usualHouses, fc.subarray([...CUSTOMS], { minLength: 1 }))
  .map(([house, customs]) => ({ ...house, customs }));

export const houses = fc.oneof(usualHouses, ownHouses);

export const scenarios = fc.record({
  extent: one('short', 'short', 'short', 'full'),
  events: one(...EVENTFULNESS),
  incidents: fc.subarray([...INCIDENTS]),
  players: fc.integer({ min: 2, max: 12 }),
});

export const moves = fc.oneof(
  fc.record({ type: one('wait', 'end') }),
  fc.record({ type: one('pass', 'pass', 'crown', 'forfeit', 'gift', 'register'), player }),
  fc.record({ type: one('call'), call: one(...CALLS) }),
  fc.record({ type: one('award'), prize: one(...PRIZES), player }),
);
