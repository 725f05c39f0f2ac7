import { ACE, RANKS, type Card } from './cards';
import { hasMadeHand } from './hand-setting';
import { gridCell, lowToKeep, rowCell, strengthOfCode } from './house-way-grid';
import { holdsSuit, madeLows } from './made-hands';
import { highest, lowest, only, runTops, withoutHighest, type RankSet } from './rank-set';
import { lowOfRanks, type Wheel } from './ranking';
import { idOf, type RuleId } from './rule-ids';
import { MOST, RuleSieve, type Test } from './rule-sieve';
import { shapeOf, type Shape } from './shape';
import { groupsIn, nameOfShape, SHAPE_NAMES, type Group, type ShapeName } from './shape-names';
import { isMadePlay, type Condition, type Holding, type Part, type Play, type RuleList } from './way-rules';

// A hand is measured once, into a row of numbers. Every condition is compiled to one kind of test on that row: the
// difference between two of its numbers lies in a range.

const ZERO = 0;
/** The ranks of up to three groups, and then the strengths of their pairs. */
const GROUP_RANKS = 1;
const GROUP_LOWS = 4;
const AT = {
  'top-single': 7,
  'second-single': 8,
  joker: 9,
  keeps: 10,
  chart: 11,
  'top-singles': 12,
  'next-singles': 13,
  'one-and-single': 14,
  // From here on, each is 0 when the cards hold no such hand.
  made: 15,
  'made-best-low': 16,
  'made-best-high': 17,
  'royal-flush': 18,
  'straight-flush': 19,
  flush: 20,
  straight: 21,
  'plain-flush': 22,
  'ace-high-straight': 23,
  wheel: 24,
  'six-straight': 25,
  'seven-straight': 26,
  'six-flush': 27,
  'seven-flush': 28,
} as const;
const row = new Int32Array(29);

/** A Low's strength ends in twelve zero bits. The row holds it without them. */
const LOW_SHIFT = 12;

function short(strength: number): number {
  return Math.min(strength / (1 << LOW_SHIFT), MOST);
}

function shortLow(a: number, b: number): number {
  return lowOfRanks(a, b) >> LOW_SHIFT;
}

interface CompiledRule {
  readonly index: number;
  readonly low: number;
}

interface CompiledShape {
  readonly rules: readonly CompiledRule[];
  readonly sieve: RuleSieve;
}

/**
 * In sixteen bits, and never 0: the index of the rule that decides a hand, whether the chart would keep its cards
 * together, and the two ranks of Low. It is a number so that a table of them is small.
 */
export type PackedDecision = number;

export function indexOfRule(decision: PackedDecision): number {
  return decision >> 9;
}

/** A place in a list that has, for each rule, its id when the chart splits the cards and its id when it keeps them. */
export function placeOfId(decision: PackedDecision): number {
  return decision >> 8;
}

export function ranksInLow(decision: PackedDecision): RankSet {
  return (only((decision >> 4) & 15) | only(decision & 15)) & ~1;
}

/** Rules before the index `from` are passed over. */
export type PackedDecide = (cards: readonly Card[], from: number) => PackedDecision;

function slotOf(name: Part | Play | Holding, shape: ShapeName, groups: number): number {
  const group = groupsIn(shape).indexOf(name as Group);
  return group >= 0 ? groups + group : AT[name as keyof typeof AT];
}

function isHeld(slot: number, held: boolean): Test {
  return held ? [slot, ZERO, 1, MOST] : [slot, ZERO, 0, 0];
}

function allows(...plays: Play[]): Test[] {
  return plays.filter(isMadePlay).map((play) => isHeld(AT[play as keyof typeof AT], true));
}

function testsOf(condition: Condition, shape: ShapeName): Test[] {
  const lowOf = (play: Play): number => slotOf(play, shape, GROUP_LOWS);
  switch (condition.type) {
    case 'rank':
      return [[slotOf(condition.of, shape, GROUP_RANKS), ZERO, condition.from, condition.to]];
    case 'gap':
      return [[GROUP_RANKS, GROUP_RANKS + 1, condition.from, condition.to]];
    case 'joker':
      return [isHeld(AT.joker, condition.held)];
    case 'holds':
      return [isHeld(AT[condition.what], condition.held)];
    case 'chart':
      return [isHeld(AT.keeps, condition.keeps)];
    case 'low': {
      const [slot, strength] = [lowOf(condition.of), short(strengthOfCode(condition.cards))];
      return [condition.reaches ? [slot, ZERO, strength, MOST] : [slot, ZERO, 1, strength - 1]];
    }
    case 'compare': {
      const { of, beats, other } = condition;
      return [[lowOf(of), lowOf(other), beats ? 1 : -MOST, beats ? MOST : 0], ...allows(of, other)];
    }
  }
}

function compileShape({ rules: all }: RuleList, shape: ShapeName): CompiledShape {
  const own = all.flatMap((rule, index) => (rule.shape === shape ? [{ rule, index }] : []));
  return {
    rules: own.map(({ rule, index }) => ({ index, low: slotOf(rule.play, shape, GROUP_LOWS) })),
    sieve: new RuleSieve(
      own.map(({ rule }) => [...rule.when.flatMap((condition) => testsOf(condition, shape)), ...allows(rule.play)]),
    ),
  };
}

function measureGroups(ranks: number, first: number): number {
  let group = first;
  for (let left = ranks; left; left = withoutHighest(left), group++) {
    row[GROUP_RANKS + group] = highest(left);
    row[GROUP_LOWS + group] = shortLow(highest(left), highest(left));
  }
  return group;
}

/** What a shape lacks is left with a number that means nothing. No valid rule reads it. */
function measureRanks({ fiveAces, quads, trips, pairs, singles, joker }: Shape): void {
  measureGroups(pairs, measureGroups(trips, measureGroups(fiveAces ? 1 << ACE : quads, 0)));
  // Bit 0 is no rank, so it stands in for a single that is not there.
  const top = highest(singles | 1);
  const second = highest(withoutHighest(singles) | 1);
  row[AT['top-single']] = top;
  row[AT['second-single']] = second;
  row[AT.joker] = Number(joker);
  row[AT['top-singles']] = shortLow(top, second);
  row[AT['next-singles']] = shortLow(second, highest(withoutHighest(withoutHighest(singles)) | 1));
  row[AT['one-and-single']] = shortLow(row[GROUP_RANKS] as number, top);
}

function measureMade(cards: readonly Card[], shape: Shape, wheel: Wheel, lengths: boolean): void {
  const lows = madeLows(cards, shape, wheel);
  row[AT.made] = row[AT['made-best-low']] = lows.made >> LOW_SHIFT;
  row[AT['made-best-high']] = lows['made-best-high'] >> LOW_SHIFT;
  row[AT['royal-flush']] = lows['royal-flush'] >> LOW_SHIFT;
  row[AT['straight-flush']] = lows['straight-flush'] >> LOW_SHIFT;
  row[AT.flush] = lows.flush >> LOW_SHIFT;
  row[AT.straight] = lows.straight >> LOW_SHIFT;
  row[AT['plain-flush']] = lows['plain-flush'] >> LOW_SHIFT;
  row[AT['ace-high-straight']] = lows['ace-high-straight'] >> LOW_SHIFT;
  row[AT.wheel] = lows.wheel >> LOW_SHIFT;
  if (!lengths) return;
  row[AT['six-straight']] = Number(lows.straight > 0 && runTops(shape.naturals, shape.joker, 6) !== 0);
  row[AT['seven-straight']] = Number(lows.straight > 0 && runTops(shape.naturals, shape.joker, 7) !== 0);
  row[AT['six-flush']] = Number(holdsSuit(shape, 6));
  row[AT['seven-flush']] = Number(holdsSuit(shape, 7));
}

/** The Low that keeps the cards together, by the ranks of two pairs. Four of a kind is its own rank twice. */
function compileCharts({ twoPair, quads }: RuleList): Int32Array {
  const charts = new Int32Array(256);
  for (const higher of RANKS) {
    for (let lower = 2; lower <= higher; lower++) {
      const cell = lower === higher ? rowCell(quads, higher) : gridCell(twoPair, higher, lower);
      charts[higher * 16 + lower] = short(lowToKeep(cell));
    }
  }
  return charts;
}

export function compilePacked(list: RuleList, wheel: Wheel): PackedDecide {
  const byShape = new Map(SHAPE_NAMES.map((shape) => [shape, compileShape(list, shape)]));
  const charts = compileCharts(list);
  const preferences = list.prefer.map(({ made, unless }) => ({
    slot: AT[made],
    unless: unless === null ? MOST : short(strengthOfCode(unless)),
  }));
  const lengths = list.rules.some(({ when }) =>
    when.some((condition) => condition.type === 'holds' && AT[condition.what] >= AT['six-straight']),
  );

  return (cards, from) => {
    const shape = shapeOf(cards);
    const name = nameOfShape(shape);
    measureRanks(shape);

    const last = name === 'two-pair' ? 1 : 0;
    const square = (row[GROUP_RANKS] as number) * 16 + (row[GROUP_RANKS + last] as number);
    const keeps = (row[AT['top-singles']] as number) >= (charts[square] as number);
    row[AT.keeps] = Number(keeps);
    row[AT.chart] = row[keeps ? AT['top-singles'] : GROUP_LOWS + last] as number;

    if (hasMadeHand(shape)) {
      measureMade(cards, shape, wheel, lengths);
      const first = preferences.find(({ slot }) => row[slot] !== 0);
      if (first && (row[AT.made] as number) < first.unless) row[AT.made] = row[first.slot] as number;
    } else for (let slot: number = AT.made; slot < row.length; slot++) row[slot] = 0;

    const { rules, sieve } = byShape.get(name) as CompiledShape;
    const rule = rules[sieve.first(row, from === 0 ? 0 : rules.findIndex(({ index }) => index >= from))];
    if (!rule) throw new Error(`The house way has no rule for this ${name}.`);
    return (rule.index << 9) | (Number(keeps) << 8) | ((row[rule.low] as number) & 0xff);
  };
}

/** The rule that decides a hand, by its id and its index in the list, and the strength that it fixes for Low. */
export interface Decision {
  readonly rule: RuleId;
  readonly index: number;
  readonly low: number;
}

export type Decide = (cards: readonly Card[], from: number) => Decision;

/** See `placeOfId`. */
export function idsInOrder({ rules }: RuleList): RuleId[] {
  return rules.flatMap((rule) => [idOf(rule, false), idOf(rule, true)]);
}

/** Like `compilePacked`, for code that studies a way and keeps no table. */
export function compileWay(list: RuleList, wheel: Wheel): Decide {
  const [decide, ids] = [compilePacked(list, wheel), idsInOrder(list)];
  return (cards, from) => {
    const packed = decide(cards, from);
    const ranks = ranksInLow(packed);
    return {
      rule: ids[placeOfId(packed)] as RuleId,
      index: indexOfRule(packed),
      low: lowOfRanks(highest(ranks), lowest(ranks)),
    };
  };
}
