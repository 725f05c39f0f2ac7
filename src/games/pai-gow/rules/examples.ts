import { memoize } from '../../../engine/memoize';
import { between, pick, shuffled, type Random } from '../../../engine/random';
import { ACE, cardOf, JOKER, KING, RANKS, resuited, SUIT_NUMBERS, TEN, type Card } from './cards';
import { forEachHandClass } from './hand-classes';
import { isRuleList, ruleFor, type HouseWay, type RuleId } from './house-way';
import { CELLS } from './house-way-grid';
import { only, sizeOf } from './rank-set';
import type { Wheel } from './ranking';
import { shapeOf } from './shape';
import { survey } from './survey';
import type { WayChoices } from './way-choices';

/** How to build hands that a usual rule often decides. Each hand is then checked with `ruleFor`. */
interface Recipe {
  /** The sizes of the groups: one of these lists. */
  readonly sizes: readonly (readonly number[])[];
  /** The ranks of the first groups, where the rule needs them. */
  readonly ranks?: readonly number[];
  /** The hand needs a straight or a flush. */
  readonly made?: true;
  /** False when a way has this rule switched off. */
  readonly on?: (way: WayChoices) => boolean;
}

const QUADS = [4, 1, 1, 1];
const QUADS_AND_PAIR = [4, 2, 1];
const QUADS_AND_TRIPS = [4, 3];
const FULL_HOUSE = [3, 2, 1, 1];
const TRIPS = [3, 1, 1, 1, 1];
const TWO_PAIRS = [2, 2, 1, 1, 1];
const PAIR = [2, 1, 1, 1, 1, 1];
const NO_PAIR = [1, 1, 1, 1, 1, 1, 1];
const FIVE_AND_PAIR = [5, 2];
const FIVE = [5, 1, 1];

function canKeep(cells: string): boolean {
  return [...cells].some((cell) => cell !== CELLS.split);
}

function canSplit(cells: string): boolean {
  return [...cells].some((cell) => cell !== CELLS.keep);
}

const RECIPES: Readonly<Record<RuleId, Recipe>> = {
  'five-aces-kings': { sizes: [FIVE_AND_PAIR], ranks: [ACE, KING] },
  'five-aces': { sizes: [FIVE, FIVE, FIVE_AND_PAIR], ranks: [ACE] },
  'four-aces-split': { sizes: [QUADS_AND_PAIR, QUADS_AND_TRIPS], ranks: [ACE], on: (way) => way.splitFourAces },
  'quads-with-pair': { sizes: [QUADS_AND_PAIR, QUADS_AND_PAIR, QUADS_AND_TRIPS] },
  'quads-keep': { sizes: [QUADS], on: (way) => canKeep(way.quads) },
  'quads-split': { sizes: [QUADS], on: (way) => canSplit(way.quads) },
  'two-trips': { sizes: [[3, 3, 1]] },
  'trips-two-pair': { sizes: [[3, 2, 2]] },
  'full-house-keep': { sizes: [[2, 1, 1, 3]], ranks: [2, ACE, KING], on: (way) => way.keepFullHouse },
  'full-house-split': { sizes: [FULL_HOUSE] },
  'trips-made': { sizes: [TRIPS], made: true },
  'three-aces': { sizes: [TRIPS], ranks: [ACE] },
  trips: { sizes: [TRIPS] },
  'three-pair': { sizes: [[2, 2, 2, 1]] },
  'two-pair-split': { sizes: [TWO_PAIRS], on: (way) => canSplit(way.twoPair) },
  'two-pair-made': { sizes: [TWO_PAIRS], made: true, on: (way) => way.madeOverTwoPair && canKeep(way.twoPair) },
  'two-pair-keep': { sizes: [TWO_PAIRS], on: (way) => canKeep(way.twoPair) },
  pair: { sizes: [PAIR] },
  'pair-over-made': { sizes: [PAIR], made: true, on: (way) => way.pairOverMade !== 'never' },
  'pair-made': { sizes: [PAIR], made: true },
  'no-pair-made': { sizes: [NO_PAIR], made: true },
  'no-pair': { sizes: [NO_PAIR] },
};

const TRIES = 2000;
const FLUSH_SHARE = 0.4;
const JOKER_FILLS_SHARE = 0.25;

function straightRanks(random: Random): number[] {
  const bottom = between(random, 1, TEN);
  return [bottom === 1 ? ACE : bottom, bottom + 1, bottom + 2, bottom + 3, bottom + 4];
}

/** Adds to `taken`, in order, those of `rest` that it lacks, until it has `count`. */
function fill(taken: number[], count: number, rest: readonly number[]): number[] {
  for (let i = 0; i < rest.length && taken.length < count; i++)
    if (!taken.includes(rest[i] as number)) taken.push(rest[i] as number);
  return taken;
}

/** By rank, the cards that can stand for it. */
const CARDS_OF = Array.from({ length: ACE + 1 }, (_, rank) => [
  ...SUIT_NUMBERS.map((suit) => cardOf(rank, suit)),
  ...(rank === ACE ? [JOKER] : []),
]);

function build(recipe: Recipe, random: Random): Card[] {
  const sizes = pick(random, recipe.sizes);
  const flushSuit = recipe.made && random() < FLUSH_SHARE ? pick(random, SUIT_NUMBERS) : null;
  const needed = recipe.ranks ?? (recipe.made && flushSuit === null ? straightRanks(random) : []);
  const chosen = fill(needed.slice(0, sizes.length), sizes.length, shuffled(random, RANKS));
  // Any rank of a made hand may be the one that is paired, or one that lies outside the five.
  const ranks = recipe.made ? shuffled(random, chosen) : chosen;

  const cards: Card[] = [];
  ranks.forEach((rank, group) => {
    const count = cards.length + (sizes[group] ?? 0);
    if (flushSuit !== null && chosen.indexOf(rank) < 5) cards.push(cardOf(rank, flushSuit));
    fill(cards, count, shuffled(random, CARDS_OF[rank] ?? []));
  });
  if (recipe.made && !cards.includes(JOKER) && random() < JOKER_FILLS_SHARE) {
    cards[between(random, 0, cards.length - 1)] = JOKER;
  }
  return cards;
}

/** Looks through every hand, for a way whose grid or row leaves a rule few hands or none. */
const handsDecidedBy = memoize((rule: RuleId, tree: WayChoices, wheel: Wheel): readonly (readonly Card[])[] => {
  const groups = RECIPES[rule].sizes.map((sizes) => sizes.length);
  const found: Card[][] = [];
  forEachHandClass((cards) => {
    const { naturals, joker } = shapeOf(cards);
    const fits = groups.includes(sizeOf(joker ? naturals | only(ACE) : naturals));
    if (fits && ruleFor(cards, tree, wheel) === rule) found.push([...cards]);
  });
  return found;
});

function oneOf(found: readonly (readonly Card[])[], random: Random): Card[] | null {
  if (found.length === 0) return null;
  const suits = shuffled(random, SUIT_NUMBERS);
  const hand = resuited(pick(random, found), () => suits);
  return shuffled(random, hand);
}

/**
 * A random hand, in random order, that `rule` decides, or would decide but for an exception, which is then what gets
 * practised. Null when this way never uses the rule.
 */
export function handFor(rule: RuleId, way: HouseWay, wheel: Wheel, random: Random): Card[] | null {
  if (isRuleList(way)) {
    // Each rule of the list is as likely as any other, so that the rare ones get practised.
    const samples = survey(way, wheel).samples.filter((sample) => sample.rule === rule);
    return samples.length > 0 ? oneOf(pick(random, samples).hands, random) : null;
  }
  const recipe = RECIPES[rule];
  if (recipe.on?.(way) === false) return null;
  for (let tries = 0; tries < TRIES; tries++) {
    const cards = build(recipe, random);
    if (ruleFor(cards, way, wheel) === rule) return shuffled(random, cards);
  }
  return oneOf(handsDecidedBy(rule, { ...way, exceptions: [] }, wheel), random);
}
