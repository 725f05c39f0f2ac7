import { meets, type Condition } from './bet-conditions';
import { ACE, QUEEN, type Card } from './cards';
import type { SettingRules } from './compare-house-ways';
import { setHand } from './house-way';

/** The standard game takes commission. The others take none, and push every main bet on one kind of dealer's hand. */
export const VARIANTS = ['standard', 'face-up', 'queen-high', 'nine-high'] as const;
export type Variant = (typeof VARIANTS)[number];

/** The part of a house that decides whether the dealer's hand pushes the table. */
interface GameRules extends SettingRules {
  readonly variant: Variant;
}

const PUSHES_ON: Readonly<Record<Variant, Condition | null>> = {
  standard: null,
  'face-up': { hand: 'pai-gow', ranks: { from: ACE, to: ACE } },
  'queen-high': { hand: 'pai-gow', ranks: { from: QUEEN, to: QUEEN } },
  'nine-high': { hand: 'pai-gow', in: 'low', ranks: { from: 9, to: 9 } },
};

/** Whether the dealer's seven cards push the table. */
export function pushesAll(cards: readonly Card[], { variant, way, wheel }: GameRules): boolean {
  const condition = PUSHES_ON[variant];
  return condition !== null && meets(condition, condition.in ? setHand(cards, way, wheel)[condition.in] : cards);
}

/** Whether the reason for a result is a dealer's hand that pushed the table. */
export function isPushReason(reason: unknown): boolean {
  return VARIANTS.some((variant) => variant === reason);
}

export function allowsPlayerBank(variant: Variant): boolean {
  return variant === 'standard' || variant === 'queen-high';
}
