import type { RuleId } from '../rules/house-way';

/** The house way in the order that it is taught. Each family of rules is one lesson. */
const RULE_FAMILIES = {
  'no-pair': ['no-pair', 'pair'],
  'two-pair': ['two-pair-split', 'two-pair-keep', 'three-pair'],
  'made-hands': ['no-pair-made', 'pair-made', 'pair-over-made', 'two-pair-made'],
  trips: ['trips', 'three-aces', 'trips-made'],
  'full-house': ['full-house-split', 'full-house-keep', 'two-trips', 'trips-two-pair'],
  quads: ['quads-keep', 'quads-split', 'quads-with-pair', 'four-aces-split', 'five-aces', 'five-aces-kings'],
} as const satisfies Record<string, readonly RuleId[]>;

export const FAMILIES: readonly (readonly [family: string, rules: readonly RuleId[]])[] = Object.entries(RULE_FAMILIES);
