import { ACE, RANKS, type Card } from './cards';
import { hasMadeHand } from './hand-setting';
import { gridCell, lowToKeep, rowCell, strengthOfCode } from './house-way-grid';
import { holdsRun, holdsSuit, madeLows } from './made-hands';
import { highest, withoutHighest } from './rank-set';
import { lowOfRanks, type Wheel } from './ranking';
import { idOf, type RuleId } from './rule-ids';
import { shapeOf, type Shape } from './shape';
import { groupsIn, nameOfShape, SHAPE_NAMES, type Group, type ShapeName } from './shape-names';
import { isMadePlay, type Condition, type Holding, type Part, type Play, type Rule, type RuleList } from './way-rules';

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

/** Above every strength and rank. */
const MOST = 1 << 28;

type Test = readonly [of: number, less: number, from: number, to: number];

interface CompiledRule {
  readonly index: number;
  /** The numbers of its tests, one after another. */
  readonly tests: Int32Array;
  readonly low: number;
  /** Its id when the chart splits the cards, and when it keeps them. */
  readonly ids: readonly [RuleId, RuleId];
}

/** The rule that decides a hand, by its id and its index in the list, and the strength that it fixes for Low. */
export interface Decision {
  readonly rule: RuleId;
  readonly index: number;
  readonly low: number;
}

/** Rules before the index `from` are passed over. */
export type Decide = (cards: readonly Card[], from: number) => Decision;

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
      const [slot, strength] = [lowOf(condition.of), strengthOfCode(condition.cards)];
      return [condition.reaches ? [slot, ZERO, strength, MOST] : [slot, ZERO, 1, strength - 1]];
    }
    case 'compare': {
      const { of, beats, other } = condition;
      return [[lowOf(of), lowOf(other), beats ? 1 : -MOST, beats ? MOST : 0], ...allows(of, other)];
    }
  }
}

function compileRule(rule: Rule, index: number): CompiledRule {
  const tests = [...rule.when.flatMap((condition) => testsOf(condition, rule.shape)), ...allows(rule.play)];
  return {
    index,
    tests: Int32Array.from(tests.flat()),
    low: slotOf(rule.play, rule.shape, GROUP_LOWS),
    ids: [idOf(rule, false), idOf(rule, true)],
  };
}

function passes(tests: Int32Array): boolean {
  for (let i = 0; i < tests.length; i += 4) {
    const value = (row[tests[i] as number] as number) - (row[tests[i + 1] as number] as number);
    if (value < (tests[i + 2] as number) || value > (tests[i + 3] as number)) return false;
  }
  return true;
}

function measureGroups(ranks: number, first: number): number {
  let group = first;
  for (let left = ranks; left; left = withoutHighest(left), group++) {
    row[GROUP_RANKS + group] = highest(left);
    row[GROUP_LOWS + group] = lowOfRanks(highest(left), highest(left));
  }
  return group;
}

/** What a shape lacks is left with a number that means nothing. No valid rule reads it. */
function measureRanks({ fiveAces, quads, trips, pairs, singles, joker }: Shape): void {
  measureGroups(pairs, measureGroups(trips, measureGroups(fiveAces ? 1 << ACE : quads, 0)));
  const top = highest(singles);
  const second = highest(withoutHighest(singles));
  row[AT['top-single']] = top;
  row[AT['second-single']] = second;
  row[AT.joker] = Number(joker);
  row[AT['top-singles']] = lowOfRanks(top, second);
  row[AT['next-singles']] = lowOfRanks(second, highest(withoutHighest(withoutHighest(singles))));
  row[AT['one-and-single']] = lowOfRanks(row[GROUP_RANKS] as number, top);
}

function measureMade(cards: readonly Card[], shape: Shape, wheel: Wheel, lengths: boolean): void {
  const lows = madeLows(cards, shape, wheel);
  row[AT.made] = row[AT['made-best-low']] = lows.made;
  row[AT['made-best-high']] = lows['made-best-high'];
  row[AT['royal-flush']] = lows['royal-flush'];
  row[AT['straight-flush']] = lows['straight-flush'];
  row[AT.flush] = lows.flush;
  row[AT.straight] = lows.straight;
  row[AT['plain-flush']] = lows['plain-flush'];
  row[AT['ace-high-straight']] = lows['ace-high-straight'];
  row[AT.wheel] = lows.wheel;
  if (!lengths) return;
  row[AT['six-straight']] = Number(lows.straight > 0 && holdsRun(shape, 6));
  row[AT['seven-straight']] = Number(lows.straight > 0 && holdsRun(shape, 7));
  row[AT['six-flush']] = Number(holdsSuit(shape, 6));
  row[AT['seven-flush']] = Number(holdsSuit(shape, 7));
}

/** The Low that keeps the cards together, by the ranks of two pairs. Four of a kind is its own rank twice. */
function compileCharts({ twoPair, quads }: RuleList): Int32Array {
  const charts = new Int32Array(256);
  for (const higher of RANKS) {
    for (let lower = 2; lower <= higher; lower++) {
      const cell = lower === higher ? rowCell(quads, higher) : gridCell(twoPair, higher, lower);
      charts[higher * 16 + lower] = Math.min(lowToKeep(cell), MOST);
    }
  }
  return charts;
}

export function compileWay(list: RuleList, wheel: Wheel): Decide {
  const compiled = list.rules.map(compileRule);
  const byShape = new Map(
    SHAPE_NAMES.map((shape) => [shape, compiled.filter(({ index }) => list.rules[index]?.shape === shape)]),
  );
  const charts = compileCharts(list);
  const preferences = list.prefer.map(({ made, unless }) => ({
    slot: AT[made],
    unless: unless === null ? MOST : strengthOfCode(unless),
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
    } else row.fill(0, AT.made);

    for (const { index, tests, low, ids } of byShape.get(name) ?? [])
      if (index >= from && passes(tests)) return { rule: ids[keeps ? 1 : 0], index, low: row[low] as number };
    throw new Error(`The house way has no rule for this ${name}.`);
  };
}
