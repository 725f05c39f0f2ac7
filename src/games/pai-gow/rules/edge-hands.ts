import { memoize, memoizeEach } from '../../../engine/memoize';
import { shuffled, stream, type Random } from '../../../engine/random';
import { resuited, SUIT_NUMBERS, type Card } from './cards';
import { compileWay, type Decide, type Decision } from './compile-way';
import { cellFor } from './explain';
import { forEachHandClass } from './hand-classes';
import { madeLows } from './made-hands';
import type { Wheel } from './ranking';
import { shapeOf } from './shape';
import { SHAPE_NAMES, type ShapeName } from './shape-names';
import { CHANGE_KINDS, smallChanges, type ChangeKind, type SmallChange } from './small-changes';
import { alwaysFits, isMadePlay, ruleOf, type Condition, type Play, type Rule, type RuleList } from './way-rules';
import { priorityOf, WeightedSample } from './weighted-sample';

/** A hand to check against the house's sheet. `change` is set when it is the hand before it, across an edge. */
export interface EdgeHand {
  readonly cards: readonly Card[];
  readonly change?: ChangeKind;
}

export const MAX_EDGE_HANDS = 160;

/** How many hands are tried for each rule or preference, and for each square of a chart. */
const TRIED = { rule: 300, prefer: 300, chart: 24, any: 1 } as const;
type Topic = keyof typeof TRIED;

interface Way {
  readonly list: RuleList;
  readonly wheel: Wheel;
  readonly decide: Decide;
  /** The way as it would be if one rule lacked one of its conditions, for each of them. */
  readonly relaxed: (rule: Rule) => readonly Decide[];
  /** The way as it would be if a hand of this shape always made this play. */
  readonly playing: (shape: ShapeName, play: Play) => Decide;
}

interface Sample extends Decision {
  readonly topic: Topic;
  readonly cards: readonly Card[];
}

/** Names an edge, so that it is shown once. The two hands that are least `apart` show it best. */
interface Crossing {
  readonly key: string;
  readonly apart: number;
}

interface Edge {
  readonly index: number;
  readonly hands: readonly EdgeHand[];
}

function wayOf(list: RuleList, wheel: Wheel): Way {
  const relaxed = memoizeEach((rule: Rule) =>
    rule.when.map((_, at) => {
      const loose = { ...rule, when: rule.when.toSpliced(at, 1) };
      return compileWay({ ...list, rules: list.rules.map((each) => (each === rule ? loose : each)) }, wheel);
    }),
  );
  const playing = memoize((shape: ShapeName, play: Play) =>
    compileWay({ ...list, rules: [ruleOf(shape, play), ...list.rules] }, wheel),
  );
  return { list, wheel, decide: compileWay(list, wheel), relaxed, playing };
}

function keeps({ rule }: Decision): boolean {
  return rule.endsWith('-keep');
}

function lowsApart(decide: Decide, from: Sample, cards: readonly Card[]): number {
  return Math.abs(decide(from.cards, 0).low - decide(cards, 0).low);
}

/** Which preference the cards come under, the Low beside that made hand, and the best Low beside any. */
function preferenceFor({ list, wheel }: Way, cards: readonly Card[]): { at: number; own: number; best: number } {
  const lows = madeLows(cards, shapeOf(cards), wheel);
  const at = list.prefer.findIndex(({ made }) => lows[made] > 0);
  return { at, own: lows[list.prefer[at]?.made ?? 'made'], best: lows.made };
}

/** Hands in which a rule, a square or a preference makes a difference, the commoner more likely. */
function samplesOf(way: Way, random: Random): Sample[] {
  const { list, decide } = way;
  const pools = new Map<string, WeightedSample<Sample>>();
  forEachHandClass((cards, hands) => {
    const decision = decide(cards, 0);
    const { index, low } = decision;
    const priority = priorityOf(hands, random());
    const offer = (topic: Topic, which: string | number): void => {
      const pool = pools.get(topic + which) ?? new WeightedSample<Sample>(TRIED[topic]);
      pools.set(topic + which, pool);
      if (pool.wants(priority)) pool.add({ ...decision, topic, cards: [...cards] }, priority);
    };
    const rule = list.rules[index] as Rule;
    offer('any', index);
    if (!alwaysFits(rule) && decide(cards, index + 1).low !== low) offer('rule', index);
    if (rule.play === 'chart' && keeps(decision)) offer('chart', cellFor(shapeOf(cards), list).ranks.join());
    if (rule.play !== 'made' || list.prefer.length === 0) return;
    const { at, best } = preferenceFor(way, cards);
    if (low !== best) offer('prefer', at);
  });
  return [...pools.values()].flatMap((pool) => pool.items());
}

/** The change fails one condition, and that alone changes the setting. Or it spoils the straight or flush. */
function crossesRule(way: Way, from: Sample, { cards, kind, step }: SmallChange, to: Decision): Crossing | null {
  const { index } = from;
  if (to.index <= index) return null;
  const rule = way.list.rules[index] as Rule;
  const at = way.relaxed(rule).findIndex((decide) => {
    const loose = decide(cards, 0);
    return loose.index === index && loose.low !== to.low;
  });
  const condition: Condition | undefined = rule.when[at];
  const key = `${index} ${at}`;
  if (condition?.type === 'low') return { key, apart: lowsApart(way.playing(rule.shape, condition.of), from, cards) };
  if (condition && 'from' in condition) return kind === 'rank' ? { key: `${key} ${step}`, apart: 0 } : null;
  if (condition) return { key, apart: CHANGE_KINDS.indexOf(kind) };
  const spoilt = isMadePlay(rule.play) && madeLows(cards, shapeOf(cards), way.wheel).made === 0;
  // The shapes take turns, so that every kind of change is met.
  const turn = CHANGE_KINDS[SHAPE_NAMES.indexOf(rule.shape) % CHANGE_KINDS.length];
  return spoilt ? { key, apart: Number(kind !== turn) } : null;
}

/** A straight border between two kinds of square counts once, however long it is. */
function crossesChart(
  { list, playing }: Way,
  from: Sample,
  { cards, kind }: SmallChange,
  to: Decision,
): Crossing | null {
  const { shape, play } = list.rules[to.index] as Rule;
  if (play !== 'chart' || keeps(to)) return null;
  const [inside, outside] = [cellFor(shapeOf(from.cards), list), cellFor(shapeOf(cards), list)];
  const border = inside.ranks.map((rank, at) => rank !== outside.ranks[at] && [rank, outside.ranks[at]]);
  // The joker can turn a pair into aces, whose square is no neighbour.
  if (kind !== 'rank' && border.some(Boolean)) return null;
  const key = ['chart', inside.cell, outside.cell, ...border].join();
  return { key, apart: lowsApart(playing(shape, 'top-singles'), from, cards) };
}

/** The change makes another Low good enough to give up the preferred hand for, or it spoils that hand. */
function crossesPreference(way: Way, from: Sample, { cards, kind }: SmallChange, to: Decision): Crossing | null {
  if (way.list.rules[to.index]?.play !== 'made') return null;
  const [inside, outside] = [preferenceFor(way, from.cards), preferenceFor(way, cards)];
  if (inside.at !== outside.at) return { key: `prefer ${inside.at}`, apart: Number(kind !== 'suit') };
  return to.low === outside.own ? null : { key: `prefer ${inside.at} unless`, apart: outside.best - inside.best };
}

const CROSSES = { rule: crossesRule, chart: crossesChart, prefer: crossesPreference } as const;

function edgesOf(way: Way, samples: readonly Sample[]): Edge[] {
  const found = new Map<string, Edge & Crossing>();
  const shown = new Set<number>();
  for (const sample of samples) {
    if (sample.topic === 'any') continue;
    for (const change of smallChanges(sample.cards)) {
      const to = way.decide(change.cards, 0);
      const crossing = CROSSES[sample.topic](way, sample, change, to);
      if (!crossing || crossing.apart >= (found.get(crossing.key)?.apart ?? Infinity)) continue;
      const hands = [{ cards: sample.cards }, { cards: change.cards, change: change.kind }];
      found.set(crossing.key, { ...crossing, index: sample.index, hands });
    }
  }
  for (const { hands } of found.values()) for (const { cards } of hands) shown.add(way.decide(cards, 0).index);
  // A rule with no edge, such as a shape's only rule, is checked with one ordinary hand.
  const alone = samples.filter(({ topic, index }) => topic === 'any' && !shown.has(index));
  return [...found.values(), ...alone.map(({ index, cards }) => ({ index, hands: [{ cards }] }))];
}

/** Every rule has its first edge before any has a second, and so on, until there is no more room. */
function spread(edges: readonly Edge[]): Edge[] {
  const turnOf = (edge: Edge): number => edges.filter(({ index }) => index === edge.index).indexOf(edge);
  let room = MAX_EDGE_HANDS;
  return edges.toSorted((a, b) => turnOf(a) - turnOf(b)).filter(({ hands }) => (room -= hands.length) >= 0);
}

/**
 * Hands on both sides of each edge of a way: where one small change brings in another rule, the other side of a chart's
 * border, or another choice of straight or flush. They come by shape, and then in the order of the rules.
 */
export function edgeHands(list: RuleList, wheel: Wheel): EdgeHand[] {
  const random = stream('edges');
  const way = wayOf(list, wheel);
  const shapeAt = ({ index }: Edge): number => SHAPE_NAMES.indexOf((list.rules[index] as Rule).shape);
  return spread(edgesOf(way, samplesOf(way, random)))
    .sort((a, b) => shapeAt(a) - shapeAt(b) || a.index - b.index)
    .flatMap(({ hands }) => {
      // Every class has its flush in spades.
      const suits = shuffled(random, SUIT_NUMBERS);
      return hands.map((hand) => ({ ...hand, cards: resuited(hand.cards, () => suits) }));
    });
}
