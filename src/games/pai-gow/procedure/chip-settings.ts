import * as v from 'valibot';
import { chipHouseEntries, type ChipHouse } from '../../../engine/chip-house';

/** Commission is `deducted` from the pay, `collected` after a full pay, or `prepaid` by the player beside the bet. */
export const COMMISSION_WAYS = ['deducted', 'collected', 'prepaid'] as const;
export type CommissionWay = (typeof COMMISSION_WAYS)[number];

/** What a house says about real chips. A round with labels follows none of it. */
export interface ChipSettings extends ChipHouse {
  /** Left out, every way is accepted, and no player prepays. */
  readonly commissionWays?: readonly CommissionWay[];
}

export const chipSettingEntries = {
  ...chipHouseEntries,
  commissionWays: v.exactOptional(
    v.pipe(
      v.array(v.picklist(COMMISSION_WAYS)),
      v.minLength(1),
      v.maxLength(COMMISSION_WAYS.length),
      v.transform((ways) => COMMISSION_WAYS.filter((way) => ways.includes(way))),
    ),
  ),
};
