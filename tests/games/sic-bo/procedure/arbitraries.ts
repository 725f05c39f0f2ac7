import fc from 'fast-check';
import { EVENTFULNESS } from '../../../../src/engine/incidents';
import { SHAKERS, SIGNS, VOID_RULES } from '../../../../src/games/sic-bo/procedure/house';
import { CALLS } from '../../../../src/games/sic-bo/procedure/phase';
import { EXTENTS, INCIDENTS } from '../../../../src/games/sic-bo/procedure/scenario';
import { PAY_TABLES } from '../../../../src/games/sic-bo/rules/pay-table';
import { LAYOUTS, SIZES, SPOTS } from '../../../../src/games/sic-bo/rules/spots';

const one = fc.constantFrom;
const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 3, maxLength: 3 });
const anySpot = one('small', 'big', 'small', 'big', ...SPOTS.standard.slice(0, 8).map(({ id }) => id));

export const houses = fc.record({
  name: one('any'),
  layout: one(...LAYOUTS),
  pays: one(...Object.values(PAY_TABLES)),
  shaker: one(...SHAKERS),
  sign: one(...SIGNS),
  voidRule: one(...VOID_RULES),
});

export const scenarios = fc.record({
  extent: one('full', 'full', ...EXTENTS),
  events: one(...EVENTFULNESS),
  incidents: fc.subarray([...INCIDENTS]),
});

export const moves = fc.oneof(
  { weight: 3, arbitrary: fc.record({ type: one('wait', 'cover', 'lift-lid', 'press', 'bell', 'finish') }) },
  fc.record({ type: one('clasp'), side: one(0, 1) }),
  fc.record({ type: one('call'), call: one(...CALLS) }),
  fc.record({ type: one('refuse', 'allow', 'take'), spot: anySpot }),
  fc.record({ type: one('announce'), faces, total: one(9, 12), size: one(...SIZES) }),
  fc.record({ type: one('key'), faces }),
  fc.record({ type: one('pay'), spot: anySpot, sum: one(100, 500, 1000) }),
  fc.record({ type: one('point'), spots: fc.array(anySpot, { maxLength: 3 }) }),
);
