import { HOUSES, type House } from '../../../src/games/sic-bo/procedure/house';
import type { BetKind } from '../../../src/games/sic-bo/rules/bets';
import type { Odds } from '../../../src/games/sic-bo/rules/odds';

const STANDARD: BetKind[] = ['small-big', 'totals', 'single', 'two', 'double', 'triple', 'any-triple'];

/** `totals` runs from 4 to 10, and is mirrored from 17 down to 11. */
function published(
  name: string,
  more: BetKind[],
  singleThrice: number,
  totals: number[],
  odds: Record<string, Odds>,
): House {
  const mirrored = totals.flatMap((each, i) => [[`total-${4 + i}`, each] as const, [`total-${17 - i}`, each] as const]);
  const lines = [...Object.entries(odds), ...mirrored].map(([line, each]) => [line, { odds: each, limit: 10_000 }]);
  const { online } = HOUSES;
  const pays = { lines: { ...online.pays.lines, ...Object.fromEntries(lines) }, singleTwice: 2, singleThrice };
  return { ...online, name, pays, bets: [...STANDARD, ...more] };
}

/** From partypartycasino.com.au. */
export const AUSTRALIAN = published('Australian', ['odd-even'], 12, [62, 31, 18, 12, 8, 7, 6], {
  two: 6,
  double: 11,
  'any-triple': 31,
  triple: 180,
});

/** From sa-rules.com. */
export const ODD_AND_EVEN_DICE = published(
  'Odd and even dice',
  ['all-odd-even', 'two-odd-even'],
  3,
  [60, 30, 18, 12, 8, 7, 6],
  {
    two: 5,
    double: 10,
    'any-triple': 30,
    triple: 180,
    'all-odd-even': 6,
    'two-odd-even': { pays: 3, to: 2 },
  },
);
