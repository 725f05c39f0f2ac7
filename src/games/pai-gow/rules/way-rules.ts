import type { LowCode } from './house-way-grid';
import { groupsIn, singlesIn, type Group, type ShapeName } from './shape-names';

// The language in which a house way is written. A "made hand" has a straight or a flush in High.

/** Far more than any published sheet needs: the longest built-in way has 27. A `PackedDecision` has room for 128. */
export const MAX_RULES = 120;
export const MAX_CONDITIONS = 8;
export const MAX_EXAMPLES = 120;
export const LONGEST_WORDS = 300;

/** Each is played with the best Low that it can leave. A straight flush is a straight and a flush too. */
export const MADE_KINDS = ['royal-flush', 'straight-flush', 'flush', 'straight'] as const;
export type MadeKind = (typeof MADE_KINDS)[number];

/** What the seven cards may hold. `made` is any straight or flush, and a `plain-flush` is no straight flush. */
export const HOLDINGS = [
  'made',
  ...MADE_KINDS,
  'plain-flush',
  'ace-high-straight',
  'wheel',
  'six-straight',
  'seven-straight',
  'six-flush',
  'seven-flush',
] as const;
export type Holding = (typeof HOLDINGS)[number];

/** `made` is the straight or flush that the way's preferences choose. */
const MADE_PLAYS = ['made', 'made-best-low', 'made-best-high', ...MADE_KINDS] as const;

/** A way of setting the cards, named by what goes to Low. A group means two of its cards. */
export type Play = Group | 'top-singles' | 'next-singles' | 'one-and-single' | 'chart' | (typeof MADE_PLAYS)[number];

/** What a rule can ask the rank of. */
export type Part = Group | 'top-single' | 'second-single';

/** A condition on a play that the cards do not allow, such as a flush that is not there, is never met. */
export type Condition =
  | { readonly type: 'rank'; readonly of: Part; readonly from: number; readonly to: number }
  /** By how many ranks the shape's first group is above its second. */
  | { readonly type: 'gap'; readonly from: number; readonly to: number }
  | { readonly type: 'joker'; readonly held: boolean }
  | { readonly type: 'holds'; readonly what: Holding; readonly held: boolean }
  | { readonly type: 'chart'; readonly keeps: boolean }
  | { readonly type: 'low'; readonly of: Play; readonly reaches: boolean; readonly cards: LowCode }
  | { readonly type: 'compare'; readonly of: Play; readonly beats: boolean; readonly other: Play };

/** It fits a hand of its shape that meets every condition, and that allows its play. */
export interface Rule {
  readonly shape: ShapeName;
  readonly when: readonly Condition[];
  readonly play: Play;
  /** The house's own title for the rule. */
  readonly name?: string;
  /** The house's own sentence, shown in place of ours. */
  readonly words?: string;
}

/** Play this kind of made hand, unless the best Low beside any made hand reaches `unless`. */
export interface Preference {
  readonly made: MadeKind;
  readonly unless: LowCode | null;
}

/** A hand from the house's sheet, and the two cards that the sheet puts in Low, such as `Ah Kd`. */
export interface WorkedExample {
  readonly cards: string;
  readonly low: string;
}

export interface RuleList {
  readonly name: string;
  /** The charts. See `house-way-grid.ts`. */
  readonly twoPair: readonly string[];
  readonly quads: string;
  /** The first kind that the hand holds decides. With none, `made` is the made hand that leaves the best Low. */
  readonly prefer: readonly Preference[];
  /** The first that fits decides. Every shape has a rule that always fits. */
  readonly rules: readonly Rule[];
  readonly examples: readonly WorkedExample[];
}

export function isMadePlay(play: Play): boolean {
  return MADE_PLAYS.some((each) => each === play);
}

function hasChart(shape: ShapeName): shape is 'two-pair' | 'quads' {
  return shape === 'two-pair' || shape === 'quads';
}

export function alwaysFits({ when, play }: Rule): boolean {
  return when.length === 0 && !isMadePlay(play);
}

/** Whether the rule fits only hands that hold a straight or a flush. */
export function needsMadeHand({ when, play }: Rule): boolean {
  const needs = (condition: Condition): boolean =>
    (condition.type === 'holds' && condition.held) ||
    (condition.type === 'low' && isMadePlay(condition.of)) ||
    (condition.type === 'compare' && (isMadePlay(condition.of) || isMadePlay(condition.other)));
  return isMadePlay(play) || when.some(needs);
}

/** Whether a rule takes hands away from a later rule that would play their straight or flush. */
export function overrulesMadeHand(rules: readonly Rule[], index: number): boolean {
  const rule = rules[index] as Rule;
  const unmade = rule.when.some((each) => each.type === 'holds' && each.what === 'made' && !each.held);
  const later = rules.slice(index + 1).some(({ shape, play }) => shape === rule.shape && isMadePlay(play));
  return later && !unmade && !isMadePlay(rule.play);
}

export function partsOf(shape: ShapeName): Part[] {
  const singles = (['top-single', 'second-single'] as const).slice(0, singlesIn(shape));
  return [...groupsIn(shape).filter((group) => group !== 'aces'), ...singles];
}

export function playsOf(shape: ShapeName): Play[] {
  const [groups, singles] = [groupsIn(shape), singlesIn(shape)];
  const plays: (Play | false)[] = [
    hasChart(shape) && 'chart',
    singles >= 2 && 'top-singles',
    singles >= 3 && 'next-singles',
    ...groups,
    singles >= 1 && groups.length > 0 && 'one-and-single',
    ...MADE_PLAYS,
  ];
  return plays.filter((play) => play !== false);
}

/** Whether a hand of this shape has all that the condition asks about. */
export function suitsShape(condition: Condition, shape: ShapeName): boolean {
  switch (condition.type) {
    case 'rank':
      return partsOf(shape).includes(condition.of);
    case 'gap':
      return groupsIn(shape).length >= 2;
    case 'chart':
      return hasChart(shape);
    case 'low':
      return playsOf(shape).includes(condition.of);
    case 'compare':
      return playsOf(shape).includes(condition.of) && playsOf(shape).includes(condition.other);
    default:
      return true;
  }
}

/** What decides a rule's hands, as text. Two rules with the same text decide alike, whatever the house calls them. */
export function spellRule({ shape, when, play }: Rule): string {
  return [shape, play, ...when.map((condition) => Object.entries(condition).sort().join()).sort()].join();
}

export function rankIs(of: Part, from: number, to: number = from): Condition {
  return { type: 'rank', of, from, to };
}

export function ruleOf(shape: ShapeName, play: Play, ...when: Condition[]): Rule {
  return { shape, when, play };
}
