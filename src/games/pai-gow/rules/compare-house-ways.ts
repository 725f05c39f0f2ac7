import { pick, shuffled, type Random } from '../../../engine/random';
import { rankOf, resuited, SUIT_NUMBERS, type Card } from './cards';
import { cellFor } from './explain';
import { forEachHandClass } from './hand-classes';
import { listOf, setHand, type Decided, type HouseWay } from './house-way';
import type { Wheel } from './ranking';
import { sameStrength } from './hand-setting';
import { shapeOf } from './shape';

/** The fields of a house that affect how a hand is set. */
export interface SettingRules {
  readonly way: HouseWay;
  readonly wheel: Wheel;
}

/** The hands that two ways set differently for one and the same pair of reasons. */
export interface WayDifference {
  hands: number;
  /** Where the grid or the row decides, the ranks of each cell concerned: two pairs, or one four of a kind. */
  readonly cells: number[][];
  readonly classes: { readonly cards: readonly Card[]; readonly hands: number }[];
}

const TRIES = 20;

/** Null when a dealer who sets these cards the old way is right in the new house too. */
function bothSettings(cards: readonly Card[], from: SettingRules, to: SettingRules): [Decided, Decided] | null {
  const old = setHand(cards, from.way, from.wheel);
  const now = setHand(cards, to.way, to.wheel);
  return sameStrength(old, now, to.wheel) ? null : [old, now];
}

function reasonsFor(
  cards: readonly Card[],
  from: SettingRules,
  to: SettingRules,
): { key: string; cell: number[] } | null {
  const settings = bothSettings(cards, from, to);
  if (!settings) return null;
  const shape = shapeOf(cards);
  const reasons = [from, to].map(({ way }, side) => {
    const { rule, index } = settings[side] as Decided;
    const byChart = listOf(way).rules[index]?.play === 'chart' || rule === 'two-pair-made';
    return { index, rule, ...(byChart && cellFor(shape, way)) };
  });
  return {
    key: reasons.map(({ rule, index, cell }) => [rule, rule === 'exception' && index, cell]).join(),
    cell: reasons.find(({ ranks }) => ranks)?.ranks ?? [],
  };
}

/** Every hand on which two houses differ, the commonest kind first. */
export function compareWays(from: SettingRules, to: SettingRules): WayDifference[] {
  const differences = new Map<string, WayDifference>();
  forEachHandClass((cards, hands) => {
    const { key, cell } = reasonsFor(cards, from, to) ?? {};
    if (!key || !cell) return;
    const difference = differences.get(key) ?? { hands: 0, cells: [], classes: [] };
    differences.set(key, difference);
    difference.hands += hands;
    difference.classes.push({ cards: [...cards], hands });
    const listed = difference.cells.some((other) => other[0] === cell[0] && other[1] === cell[1]);
    if (cell.length > 0 && !listed) difference.cells.push(cell);
  });
  for (const { cells } of differences.values())
    cells.sort((a, b) => (a[0] ?? 0) - (b[0] ?? 0) || (a[1] ?? 0) - (b[1] ?? 0));
  return [...differences.values()].sort((a, b) => b.hands - a.hands);
}

function weighted<T extends { readonly hands: number }>(random: Random, items: readonly T[]): T {
  let left = random() * items.reduce((sum, { hands }) => sum + hands, 0);
  return items.find(({ hands }) => (left -= hands) < 0) ?? pick(random, items);
}

/**
 * A fresh hand, in random order, from among these differences, each as often as it is dealt. Null if there are none.
 */
export function drawDifferingHand(
  differences: readonly WayDifference[],
  from: SettingRules,
  to: SettingRules,
  random: Random,
): Card[] | null {
  if (differences.length === 0) return null;
  const { cards } = weighted(random, weighted(random, differences).classes);
  const key = reasonsFor(cards, from, to)?.key;
  // A class is stored with its suits in a fixed pattern, which a trainee would come to recognise.
  for (let tries = 0; tries < TRIES; tries++) {
    const suits = new Map(cards.map((card) => [rankOf(card), shuffled(random, SUIT_NUMBERS)]));
    const hand = shuffled(
      random,
      resuited(cards, (rank) => suits.get(rank) ?? SUIT_NUMBERS),
    );
    if (reasonsFor(hand, from, to)?.key === key) return hand;
  }
  const suits = shuffled(random, SUIT_NUMBERS);
  return shuffled(
    random,
    resuited(cards, () => suits),
  );
}
