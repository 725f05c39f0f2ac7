import { cellsIn, type Cell } from './house-way-grid';
import { SHAPE_NAMES, type ShapeName } from './shape-names';
import {
  alwaysFits,
  MAX_EXAMPLES,
  MAX_RULES,
  playsOf,
  suitsShape,
  type Condition,
  type Rule,
  type RuleList,
  type WorkedExample,
} from './way-rules';

// The changes that the editor makes to a way. None can leave a shape without a rule that always fits, or pass a limit.

export function indexesOf({ rules }: RuleList, shape: ShapeName): number[] {
  return rules.flatMap((rule, index) => (rule.shape === shape ? index : []));
}

/** Whether this is the only rule of its shape that always fits. */
export function isCatchAll({ rules }: RuleList, index: number): boolean {
  const fitting = rules.filter((rule) => rule.shape === rules[index]?.shape && alwaysFits(rule));
  return fitting.length === 1 && fitting[0] === rules[index];
}

/** Where a new rule goes: as late as it can be and still be reached. */
export function placeForRule({ rules }: RuleList, shape: ShapeName): number {
  return rules.findIndex((rule) => rule.shape === shape && alwaysFits(rule));
}

export function hasRoom({ rules }: RuleList, more = 1): boolean {
  return rules.length + more <= MAX_RULES;
}

export function withRuleAdded(list: RuleList, rule: Rule, index = placeForRule(list, rule.shape)): RuleList {
  return hasRoom(list) ? { ...list, rules: list.rules.toSpliced(index, 0, { ...rule }) } : list;
}

export function withRuleChanged(list: RuleList, index: number, rule: Rule): RuleList {
  if (isCatchAll(list, index) && !alwaysFits(rule)) return list;
  return { ...list, rules: list.rules.toSpliced(index, 1, rule) };
}

export function withoutRule(list: RuleList, index: number): RuleList {
  return isCatchAll(list, index) ? list : { ...list, rules: list.rules.toSpliced(index, 1) };
}

/** The index that a rule has after one step up or down among those of its shape, if it can take that step. */
export function placeAfterMove(list: RuleList, index: number, step: -1 | 1): number | undefined {
  const indexes = indexesOf(list, (list.rules[index] as Rule).shape);
  const other = indexes[indexes.indexOf(index) + step];
  return other === undefined || isCatchAll(list, Math.max(index, other)) ? undefined : other;
}

export function swapped<T>(items: readonly T[], a: number, b: number): T[] {
  return items.map((item, at) => (at === a ? items[b] : at === b ? items[a] : item) as T);
}

/** Beside four of a kind, sheets treat a pair and three of a kind alike. */
const TWINS: Partial<Record<ShapeName, { shape: ShapeName; from: string; to: string }>> = {
  'quads-pair': { shape: 'quads-trips', from: 'pair', to: 'trips' },
  'quads-trips': { shape: 'quads-pair', from: 'trips', to: 'pair' },
};

export function twinOf(shape: ShapeName): ShapeName | undefined {
  return TWINS[shape]?.shape;
}

/** The same rule for another shape, or null if it speaks of something that the shape lacks. */
export function ruleForShape(rule: Rule, shape: ShapeName): Rule | null {
  if (shape === rule.shape) return rule;
  const twin = TWINS[rule.shape];
  const renamed = <T>(name: T): T => (twin?.shape === shape && name === twin.from ? (twin.to as T) : name);
  const when = rule.when.map(
    (condition) =>
      Object.fromEntries(Object.entries(condition).map(([key, value]) => [key, renamed(value)])) as Condition,
  );
  const play = renamed(rule.play);
  // The house's own words are left behind, as they are about the other shape.
  return playsOf(shape).includes(play) && when.every((each) => suitsShape(each, shape)) ? { shape, when, play } : null;
}

/** The way with the rules of one shape in place of its twin's. Unchanged if that would pass the limit. */
export function withTwinAlike(list: RuleList, shape: ShapeName): RuleList {
  const twin = twinOf(shape) ?? shape;
  const copies = list.rules.flatMap((rule) => (rule.shape === shape && ruleForShape(rule, twin)) || []);
  const others = list.rules.filter((rule) => rule.shape !== twin);
  const rules = others.toSpliced(indexesOf(list, twin)[0] ?? 0, 0, ...copies);
  return rules.length > MAX_RULES || !copies.some(alwaysFits) ? list : { ...list, rules };
}

/** The shapes that a rule can be copied to, the likeliest first. */
export function shapesSuiting(rule: Rule): ShapeName[] {
  const shapes = new Set([twinOf(rule.shape) ?? rule.shape, rule.shape, ...SHAPE_NAMES]);
  return [...shapes].filter((shape) => ruleForShape(rule, shape));
}

/** `ranks` are those of two pairs, the higher first, or that of four of a kind. */
export function withCell(list: RuleList, [higher = 0, lower]: readonly number[], cell: Cell): RuleList {
  const painted = (row: string, rank: number): string =>
    cellsIn(row)
      .toSpliced(rank - 2, 1, cell)
      .join(' ');
  if (lower === undefined) return { ...list, quads: painted(list.quads, higher) };
  return { ...list, twoPair: list.twoPair.map((row, at) => (at === higher - 3 ? painted(row, lower) : row)) };
}

function sameCards(a: WorkedExample, b: WorkedExample): boolean {
  return a.cards.split(' ').every((code) => b.cards.includes(code));
}

/** An example of the same seven cards is replaced. */
export function withExample(list: RuleList, example: WorkedExample): RuleList {
  const examples = [...list.examples.filter((each) => !sameCards(each, example)), example];
  return examples.length > MAX_EXAMPLES ? list : { ...list, examples };
}
