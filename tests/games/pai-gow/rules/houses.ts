import { DEFAULT_HOUSE, type House } from '../../../../src/games/pai-gow/procedure/house';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { MAX_EXCEPTIONS, type Exception } from '../../../../src/games/pai-gow/rules/way-choices';
import { COMMON_FORTUNE } from '../../../../src/games/pai-gow/rules/fortune';

export function exception(fields: Pick<Exception, 'shape' | 'low'> & Partial<Exception>): Exception {
  return { name: 'Ours', ranks: {}, made: 'either', joker: 'either', ...fields };
}

export function houseWith(...exceptions: Exception[]): House {
  return { ...DEFAULT_HOUSE, way: { ...WAYS['las-vegas'], exceptions } };
}

/** A pair in Low, with nothing in High. */
export const FOULING = houseWith(exception({ name: 'Pair down', shape: 'pair', made: 'without', low: 'pair' }));

/** Everything is on, and nothing is as in the default. */
export const FULL_HOUSE: House = {
  name: '용머리 <b>Casino</b> & $t(name)',
  shuffle: ['wash', 'riffle', 'riffle', 'box', 'strip', 'riffle'],
  cut: 'banker-first',
  passes: 'left-to-right',
  head: 'left',
  count: 'clockwise',
  delivery: 'clockwise',
  shakes: { min: 3, max: 5 },
  settling: 'losers-first',
  way: {
    ...WAYS['las-vegas'],
    twoPair: WAYS.connecticut.twoPair,
    exceptions: Array.from({ length: MAX_EXCEPTIONS }, (_, index) =>
      exception({
        name: `Line ${index + 1} of the pit manager’s sheet`,
        shape: 'two-pair',
        ranks: {
          'higher-pair': { from: index + 3, to: index + 3 },
          'lower-pair': { from: 2, to: 6 },
          'top-single': { from: 12, to: 14 },
        },
        made: 'without',
        joker: 'without',
        low: 'top-singles',
      }),
    ),
  },
  wheel: 'lowest',
  limits: { min: 1500, max: 200_000 },
  commission: { percent: 4, step: 100, rounding: 'down' },
  variant: 'standard',
  fortune: { pays: { ...COMMON_FORTUNE.pays, flush: { odds: 5, envy: 100 } }, envyFrom: 1000 },
  dragonHand: true,
  banking: 'co-bank',
};
