import * as v from 'valibot';
import { chipsReach } from '../../../engine/chip-house';
import type { HouseVersion } from '../../../engine/house';
import { integerSchema } from '../../../engine/integer-schema';
import type { Cents } from '../../../engine/money';
import { WAYS } from '../rules/built-in-house-ways';
import { ROUNDINGS, type Commission } from '../rules/commission';
import { chipSum, limitsSchema, MOST_CENTS } from '../rules/field-schemas';
import { COMMON_FORTUNE, FORTUNE_HANDS, type Fortune } from '../rules/fortune';
import { isRuleList, type HouseWay } from '../rules/house-way';
import { WHEELS, type Wheel } from '../rules/ranking';
import { allowsPlayerBank, VARIANTS, type Variant } from '../rules/variants';
import { nameSchema, waySchema } from '../rules/way-schema';
import { chipSettingEntries, type ChipSettings } from './chip-settings';
import { dealingOptionEntries, MARYLAND_DEALING, type DealingOptions } from './dealing-options';
import { shiftSettingsSchema, type ShiftSettings } from './shift-settings';
import { leavesRoomForFortune, sideBetFields, type SideBetSettings } from './side-bet-settings';

export const SHUFFLE_MOVES = ['riffle', 'strip', 'box', 'wash'] as const;

export type ShuffleMove = (typeof SHUFFLE_MOVES)[number];

export const DIRECTIONS = ['counter-clockwise', 'clockwise'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** With `banker-first`, a player who banks is offered a cut before the dealer's. */
export const CUTS = ['none', 'dealer', 'banker-first'] as const;

/** With `co-bank`, a player may bank alone or share the bank with the house. */
export const BANKING = ['off', 'on', 'co-bank'] as const;

/** Everything that differs from one casino to the next. Left and right are the dealer's. */
export interface House extends DealingOptions, SideBetSettings, ChipSettings {
  readonly name: string;
  readonly shuffle: readonly ShuffleMove[];
  readonly cut: (typeof CUTS)[number];
  readonly passes: 'by-turns' | 'left-to-right';
  readonly head: 'right' | 'left';
  readonly count: Direction;
  readonly delivery: Direction;
  readonly shakes: { readonly min: number; readonly max: number | null };
  readonly settling: 'in-turn' | 'losers-first';
  readonly way: HouseWay;
  readonly wheel: Wheel;
  readonly limits: { readonly min: Cents; readonly max: Cents };
  /** Taken in the standard game only. */
  readonly commission: Commission;
  readonly variant: Variant;
  readonly fortune: Fortune | null;
  readonly dragonHand: boolean;
  /** No player banks in Face Up or with the nine-high push, whatever this says. */
  readonly banking: (typeof BANKING)[number];
  /** Left out, a shift is worked by the usual settings. */
  readonly shift?: ShiftSettings;
}

export const DEFAULT_HOUSE: House = {
  name: 'default',
  shuffle: ['riffle', 'riffle', 'strip', 'riffle'],
  cut: 'none',
  passes: 'by-turns',
  head: 'right',
  count: 'counter-clockwise',
  delivery: 'counter-clockwise',
  shakes: { min: 3, max: null },
  settling: 'in-turn',
  way: WAYS['las-vegas'],
  wheel: 'second',
  limits: { min: 500, max: 50000 },
  commission: { percent: 5, step: 25, rounding: 'up' },
  variant: 'standard',
  fortune: COMMON_FORTUNE,
  dragonHand: false,
  banking: 'on',
};

export const HOUSE_NAMES = ['default', 'las-vegas-school', 'atlantic-city', 'maryland'] as const;

type HouseName = (typeof HOUSE_NAMES)[number];

export const HOUSES: Readonly<Record<HouseName, House>> = {
  default: DEFAULT_HOUSE,
  'las-vegas-school': {
    ...DEFAULT_HOUSE,
    name: 'las-vegas-school',
    head: 'left',
    passes: 'left-to-right',
    way: WAYS.school,
  },
  'atlantic-city': { ...DEFAULT_HOUSE, name: 'atlantic-city', delivery: 'clockwise', way: WAYS['atlantic-city'] },
  maryland: { ...DEFAULT_HOUSE, name: 'maryland', ...MARYLAND_DEALING },
};

const FIRST_VARIANTS: readonly Variant[] = ['standard', 'face-up', 'queen-high'];

/** Version 1 has the default house's fields and no others. */
export function versionOf(house: House): HouseVersion {
  const sameFields = Object.keys(house).every((field) => field in DEFAULT_HOUSE);
  return sameFields && !isRuleList(house.way) && FIRST_VARIANTS.includes(house.variant) ? 1 : 2;
}

export function playersMayBank(house: House): boolean {
  return house.banking !== 'off' && allowsPlayerBank(house.variant);
}

/** The commission that this house's game really takes. */
export function commissionOf(house: House): Commission {
  return house.variant === 'standard' ? house.commission : { ...house.commission, percent: 0 };
}

export function takesCommission(house: House): boolean {
  return commissionOf(house).percent > 0;
}

export const MAX_SHUFFLE_MOVES = 12;

const payLine = v.strictObject({
  odds: integerSchema(0, 100_000),
  envy: v.pipe(integerSchema(0, MOST_CENTS), v.multipleOf(25)),
});

const fortuneSchema: v.GenericSchema<unknown, Fortune> = v.strictObject({
  pays: v.strictObject(v.entriesFromList(FORTUNE_HANDS, payLine)),
  envyFrom: chipSum(),
});

const houseFields = v.strictObject({
  name: nameSchema,
  shuffle: v.pipe(v.array(v.picklist(SHUFFLE_MOVES)), v.minLength(1), v.maxLength(MAX_SHUFFLE_MOVES)),
  cut: v.picklist(CUTS),
  passes: v.picklist(['by-turns', 'left-to-right']),
  head: v.picklist(['right', 'left']),
  count: v.picklist(DIRECTIONS),
  delivery: v.picklist(DIRECTIONS),
  shakes: v.pipe(
    v.strictObject({ min: integerSchema(1, 10), max: v.nullable(integerSchema(1, 20)) }),
    v.forward(
      v.check(({ min, max }) => max === null || min <= max, 'belowMin'),
      ['max'],
    ),
  ),
  settling: v.picklist(['in-turn', 'losers-first']),
  way: waySchema,
  wheel: v.picklist(WHEELS),
  limits: limitsSchema(),
  commission: v.strictObject({ percent: integerSchema(0, 20), step: chipSum(), rounding: v.picklist(ROUNDINGS) }),
  variant: v.picklist(VARIANTS),
  fortune: v.nullable(fortuneSchema),
  dragonHand: v.boolean(),
  banking: v.picklist(BANKING),
  ...dealingOptionEntries,
  ...sideBetFields,
  ...chipSettingEntries,
  shift: v.exactOptional(shiftSettingsSchema),
});

export const houseSchema: v.GenericSchema<unknown, House> = v.pipe(
  houseFields,
  // A coarser step could round the commission on the smallest bet up to more than the win.
  v.forward(
    v.check(({ commission, limits }) => commission.step <= limits.min, 'stepOverMin'),
    ['commission', 'step'],
  ),
  v.forward(
    v.check(({ offerBank, banking }) => !offerBank || banking !== 'off', 'noBankToOffer'),
    ['offerBank'],
  ),
  v.forward(
    v.check((house) => leavesRoomForFortune(house), 'besideFortune'),
    ['sideBets'],
  ),
  v.forward(
    v.check((house) => chipsReach(house, house.limits.max), 'chipsTooSmall'),
    ['chips'],
  ),
);
