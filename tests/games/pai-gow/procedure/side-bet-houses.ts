import fc from 'fast-check';
import { DEFAULT_HOUSE, type House } from '../../../../src/games/pai-gow/procedure/house';
import { leavesRoomForFortune, type SideBetSettings } from '../../../../src/games/pai-gow/procedure/side-bet-settings';
import type { Condition } from '../../../../src/games/pai-gow/rules/bet-conditions';
import type { BetLine, SideBetTable } from '../../../../src/games/pai-gow/rules/side-bet';
import { BET_PRESETS } from '../../../../src/games/pai-gow/rules/side-bet-presets';
import { handsPossible } from '../../../../src/games/pai-gow/rules/side-bet-schema';

/** A bet that no preset is like. */
export const LUCKY_PAIRS: SideBetTable = {
  name: 'Lucky Pairs',
  reads: 'player',
  lines: [
    { when: [{ hand: 'four-of-a-kind' }], pays: 'odds', amount: 100, envy: 1000 },
    { when: [{ hand: 'three-pair' }], pays: 'sum', amount: 4000 },
    { when: [{ hand: 'pair', in: 'low', ranks: { from: 8, to: 14 } }], pays: 'odds', amount: 1.5 },
    { when: [{ hand: 'two-pair' }], pays: 'push' },
  ],
  envyFrom: 500,
  limits: { min: 200, max: 2500 },
  cap: 30_000,
};

export const THREE_BETS: House = {
  ...DEFAULT_HOUSE,
  name: 'Three bets',
  variant: 'queen-high',
  sideBets: [BET_PRESETS['queens-dragon'], BET_PRESETS.progressive],
};

export const FOUR_BETS: House = {
  ...THREE_BETS,
  name: 'Four bets',
  sideBets: [BET_PRESETS['queens-dragon'], BET_PRESETS.progressive, LUCKY_PAIRS],
  envyWaits: true,
  bankedGame: 'standard',
};

const one = fc.constantFrom;

const conditions: fc.Arbitrary<Condition> = one<Omit<Condition, 'hand'>>(
  {},
  {},
  { in: 'high' },
  { in: 'low' },
  { sparePair: true },
).chain((cards) =>
  fc
    .record(
      {
        hand: one(...handsPossible(cards)),
        ranks: one({ from: 9, to: 14 }, { from: 2, to: 14 }),
        joker: one('without'),
      },
      { requiredKeys: ['hand'], noNullPrototype: true },
    )
    .map((condition) => ({ ...condition, ...cards })),
);

const lines: fc.Arbitrary<BetLine> = fc
  .tuple(
    conditions,
    one({ pays: 'odds', amount: 2.5 }, { pays: 'odds', amount: 30 }, { pays: 'sum', amount: 2000 }, { pays: 'push' }),
  )
  .map(([condition, pay]) => ({ when: [condition], ...pay }));

const invented: fc.Arbitrary<SideBetTable> = fc.record(
  {
    name: one('Our bet'),
    reads: one('player', 'dealer'),
    lines: fc.array(lines, { minLength: 1, maxLength: 5 }),
    limits: one({ min: 100, max: 500 }, { min: 2500, max: 2500 }),
    cap: one(5000),
  },
  { requiredKeys: ['name', 'reads', 'lines'], noNullPrototype: true },
);

const settings: fc.Arbitrary<SideBetSettings> = fc.record(
  {
    sideBets: fc.uniqueArray(
      fc.oneof({ arbitrary: one<SideBetTable>(...Object.values(BET_PRESETS), LUCKY_PAIRS), weight: 4 }, invented),
      {
        minLength: 1,
        maxLength: 4,
        selector: ({ name }) => name,
      },
    ),
    envyWaits: one(true),
    bankedGame: one('standard'),
  },
  { requiredKeys: [] },
);

/** Adds random side bets, and the settings that go with them, to any houses. */
export function withSideBets(houses: fc.Arbitrary<House>): fc.Arbitrary<House> {
  return fc.tuple(houses, settings).map(([plain, added]) => {
    const house = { ...plain, ...added };
    return leavesRoomForFortune(house) ? house : { ...house, fortune: null };
  });
}
