import * as v from 'valibot';
import { integerSchema } from '../../../engine/integer-schema';
import { LINES, PAY_TABLES, type PayTable } from '../rules/pay-table';
import { LAYOUTS, type LayoutName } from '../rules/spots';

export const SHAKERS = ['handle', 'electric'] as const;

export const SIGNS = ['called', 'automatic'] as const;

/** After a void round, Macau's 2004 rule lets a bet be moved but not withdrawn. Since 2006 it may be changed freely. */
export const VOID_RULES = ['2006', '2004'] as const;

export interface House {
  readonly name: string;
  readonly layout: LayoutName;
  readonly pays: PayTable;
  readonly shaker: (typeof SHAKERS)[number];
  /** Whether the dealer calls the betting open, or a sign lights by itself after the shake. */
  readonly sign: (typeof SIGNS)[number];
  readonly voidRule: (typeof VOID_RULES)[number];
}

export const HOUSE_NAMES = ['macau', 'online'] as const;

export const HOUSES: Readonly<Record<(typeof HOUSE_NAMES)[number], House>> = {
  macau: { name: 'macau', layout: 'macau', pays: PAY_TABLES.macau, shaker: 'handle', sign: 'called', voidRule: '2006' },
  online: {
    name: 'online',
    layout: 'standard',
    pays: PAY_TABLES.online,
    shaker: 'electric',
    sign: 'automatic',
    voidRule: '2006',
  },
};

export const DEFAULT_HOUSE = HOUSES.macau;

export function pressesDue(house: House): number {
  return house.shaker === 'handle' ? 3 : 1;
}

const odds = integerSchema(1, 1000);

const line = v.strictObject({ odds, limit: v.pipe(integerSchema(100, 100_000_000), v.multipleOf(100)) });

export const houseSchema: v.GenericSchema<unknown, House> = v.strictObject({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(60)),
  layout: v.picklist(LAYOUTS),
  pays: v.strictObject({
    lines: v.strictObject(v.entriesFromList(LINES, line)),
    singleTwice: odds,
    singleThrice: odds,
  }),
  shaker: v.picklist(SHAKERS),
  sign: v.picklist(SIGNS),
  voidRule: v.picklist(VOID_RULES),
});
