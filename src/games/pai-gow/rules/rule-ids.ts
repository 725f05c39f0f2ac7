import { isMadePlay, needsMadeHand, type Rule } from './way-rules';

/** Stored rounds, skills and exam topics refer to these ids, so they never change. */
export const RULE_IDS = [
  'five-aces-kings',
  'five-aces',
  'four-aces-split',
  'quads-with-pair',
  'quads-keep',
  'quads-split',
  'two-trips',
  'trips-two-pair',
  'full-house-keep',
  'full-house-split',
  'trips-made',
  'three-aces',
  'trips',
  'three-pair',
  'two-pair-split',
  'two-pair-made',
  'two-pair-keep',
  'pair',
  'pair-over-made',
  'pair-made',
  'no-pair-made',
  'no-pair',
] as const;
export type RuleId = (typeof RULE_IDS)[number];

/**
 * A rule's id follows from its shape and its play, so any house's rules count for the same skills and exam topics. Some
 * ids are named after their commonest case: splitting any three of a kind is `three-aces`.
 */
export function idOf(rule: Rule, chartKeeps: boolean): RuleId {
  const { shape, play } = rule;
  const made = isMadePlay(play);
  const kept = play === 'chart' ? chartKeeps : play === 'top-singles' || play === 'next-singles';
  switch (shape) {
    case 'no-pair':
      return made ? 'no-pair-made' : 'no-pair';
    case 'pair':
      return made ? 'pair-made' : needsMadeHand(rule) ? 'pair-over-made' : 'pair';
    case 'two-pair':
      return made ? 'two-pair-made' : kept ? 'two-pair-keep' : 'two-pair-split';
    case 'trips':
      return made ? 'trips-made' : kept ? 'trips' : 'three-aces';
    case 'full-house':
      return kept ? 'full-house-keep' : 'full-house-split';
    case 'quads':
      return kept ? 'quads-keep' : 'quads-split';
    case 'quads-pair':
    case 'quads-trips':
      return play === 'pair' || play === 'trips' ? 'quads-with-pair' : 'four-aces-split';
    case 'five-aces':
    case 'five-aces-pair':
      return kept || play === 'pair' ? 'five-aces-kings' : 'five-aces';
    default:
      return shape;
  }
}

/** A rule that follows a chart has two ids, the split first. */
export function idsOf(rule: Rule): RuleId[] {
  return [...new Set([idOf(rule, false), idOf(rule, true)])];
}
