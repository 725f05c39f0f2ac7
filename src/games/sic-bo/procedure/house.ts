import * as v from 'valibot';
import { chipHouseEntries, chipsReach, type ChipHouse } from '../../../engine/chip-house';
import { BET_KINDS, FEWEST_BET_KINDS, PARITY_BETS, type Offer } from '../rules/bets';
import { PAY_TABLES, type PayTable } from '../rules/pay-table';
import { LAYOUTS } from '../rules/spots';
import { payTableSchema } from './pay-table-schema';

export const SHAKERS = ['handle', 'electric'] as const;

export const SIGNS = ['called', 'automatic'] as const;

/** After a void round, Macau's 2004 rule lets a bet be moved but not withdrawn. Since 2006 it may be changed freely. */
export const VOID_RULES = ['2006', '2004'] as const;

export interface House extends Offer, ChipHouse {
  readonly name: string;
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

/** 2 if the house holds anything that the first release could not read. */
export function versionOf({ bets, chips, callHighChips, pays: { lines, singleTwice, singleThrice } }: House): 1 | 2 {
  if (chips ?? callHighChips) return 2;
  const odds = [singleTwice, singleThrice, ...Object.values(lines).map((terms) => terms.odds)];
  return bets || PARITY_BETS.some((line) => line in lines) || odds.some((each) => typeof each !== 'number') ? 2 : 1;
}

const betsSchema = v.pipe(
  v.array(v.picklist(BET_KINDS)),
  v.maxLength(BET_KINDS.length),
  v.transform((chosen) => BET_KINDS.filter((kind) => chosen.includes(kind))),
  v.minLength(FEWEST_BET_KINDS),
);

const givenSchema = v.object({ pays: v.optional(v.unknown()), bets: v.optional(v.array(v.unknown()), []) });

export const houseSchema: v.GenericSchema<unknown, House> = v.lazy((input) => {
  const given = v.safeParse(givenSchema, input);
  const { pays, bets } = given.success ? given.output : { pays: undefined, bets: [] };
  const fields = v.strictObject({
    name: v.pipe(v.string(), v.minLength(1), v.maxLength(60)),
    layout: v.picklist(LAYOUTS),
    pays: payTableSchema(pays, bets),
    shaker: v.picklist(SHAKERS),
    sign: v.picklist(SIGNS),
    voidRule: v.picklist(VOID_RULES),
    bets: v.exactOptional(betsSchema),
    ...chipHouseEntries,
  });
  return v.pipe(
    fields,
    v.forward(
      v.check(
        (house) => Object.values(house.pays.lines).every(({ limit }) => chipsReach(house, limit)),
        'chipsTooSmall',
      ),
      ['chips'],
    ),
  );
});
