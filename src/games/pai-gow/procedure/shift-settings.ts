import * as v from 'valibot';
import { integerSchema } from '../../../engine/integer-schema';
import type { Cents } from '../../../engine/money';
import { MOST_CENTS } from '../rules/field-schemas';

// The fields that a house and a scenario have for a shift. The shift itself is in `../shift`, and loads separately.

export interface ShiftSettings {
  /** A buy-in of this much or more is called. With 0, every one is. */
  readonly callFrom: Cents;
  /** A buy-in of this much or more waits for the floor's answer. With null, none does. */
  readonly approveFrom: Cents | null;
  /** Cash is shown on both sides. */
  readonly bothSides: boolean;
  /** A colour-up waits for the floor's answer before the chips are touched. */
  readonly approveColourUp: boolean;
  /** Decks come inspected and shuffled, so the dealer does not check them. */
  readonly preshuffled: boolean;
  /** The rack is counted when the drop box is changed. */
  readonly countAtChange: boolean;
  /** The house's aim. */
  readonly roundsAnHour: number;
}

export const USUAL_SHIFT: ShiftSettings = {
  callFrom: 0,
  approveFrom: null,
  bothSides: false,
  approveColourUp: true,
  preshuffled: false,
  countAtChange: true,
  roundsAnHour: 34,
};

export function shiftSettingsOf(house: { readonly shift?: ShiftSettings }): ShiftSettings {
  return house.shift ?? USUAL_SHIFT;
}

export const shiftSettingsSchema: v.GenericSchema<unknown, ShiftSettings> = v.strictObject({
  callFrom: integerSchema(0, MOST_CENTS),
  approveFrom: v.nullable(integerSchema(0, MOST_CENTS)),
  bothSides: v.boolean(),
  approveColourUp: v.boolean(),
  preshuffled: v.boolean(),
  countAtChange: v.boolean(),
  roundsAnHour: integerSchema(10, 120),
});

export const SHIFT_MINUTES = [10, 20, 40] as const;
export type ShiftMinutes = (typeof SHIFT_MINUTES)[number];

/** The short episodes that can be worked by themselves. Their ids are stored: never rename one. */
export const EPISODES = [
  'opening',
  'deck',
  'buy-in',
  'cheque-change',
  'colour-up',
  'foreign',
  'cash-out',
  'tip',
  'dealer-bet',
  'fill',
  'credit',
  'relief',
  'box-change',
  'young',
  'drunk',
  'distressed',
  'closing',
] as const;
export type Episode = (typeof EPISODES)[number];

/**
 * A whole shift, or one episode. With `twist`, the paperwork is wrong, the cash is short, the deck has a bad card, chips
 * are held out by hand, or the young player is under age. With `twist: false` none is. Left out, the seed decides.
 */
export type ShiftScenario = { readonly minutes: ShiftMinutes } | { readonly topic: Episode; readonly twist?: boolean };

export const shiftScenarioSchema: v.GenericSchema<unknown, ShiftScenario> = v.union([
  v.strictObject({ minutes: v.picklist(SHIFT_MINUTES) }),
  v.strictObject({ topic: v.picklist(EPISODES), twist: v.exactOptional(v.boolean()) }),
]);
