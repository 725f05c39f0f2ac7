import fc from 'fast-check';
import { EVENTFULNESS } from '../../../../src/engine/incidents';
import { SHAKERS, SIGNS, VOID_RULES } from '../../../../src/games/sic-bo/procedure/house';
import { CALLS } from '../../../../src/games/sic-bo/procedure/phase';
import { EXTENTS, INCIDENTS } from '../../../../src/games/sic-bo/procedure/scenario';
import { BET_KINDS } from '../../../../src/games/sic-bo/rules/bets';
import { PARITY_LINES, PAY_TABLES } from '../../../../src/games/sic-bo/rules/pay-table';
import { LAYOUTS, SIZES, ALL_SPOTS } from '../../../../src/games/sic-bo/rules/spots';

const one = fc.constantFrom;
const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 3, maxLength: 3 });
const anySpot = one('small', 'big', 'small', 'big', ...ALL_SPOTS.slice(0, 8).map(({ id }) => id));

const namedLayouts = fc.record({
  name: one('any'),
  layout: one(...LAYOUTS),
  pays: one(...Object.values(PAY_TABLES)),
  shaker: one(...SHAKERS),
  sign: one(...SIGNS),
  voidRule: one(...VOID_RULES),
});

const odds = fc.oneof(
  fc.integer({ min: 1, max: 200 }),
  fc.record({ pays: fc.integer({ min: 1, max: 40 }), to: fc.integer({ min: 2, max: 20 }) }),
);
const terms = fc.record({ odds, limit: one(500, 1000, 2500, 10_000) });
const ownPays = fc
  .tuple(
    one(...Object.values(PAY_TABLES)),
    fc.dictionary(one('small-big', 'two', 'double', 'triple', 'total-9', 'three', 'two-odd-even'), terms),
    one(2, { pays: 5, to: 2 }, { pays: 7, to: 3 }),
  )
  .map(([table, lines, singleTwice]) => ({
    ...table,
    singleTwice,
    lines: { ...table.lines, ...PARITY_LINES, ...lines },
  }));

/** Houses with their own choice of bets, and odds that may be fractions. */
export const ownHouses = fc
  .tuple(namedLayouts, fc.subarray([...BET_KINDS], { minLength: 2 }), ownPays)
  .map(([house, bets, pays]) => ({ ...house, pays, bets }));

export const houses = fc.oneof(namedLayouts, ownHouses);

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
