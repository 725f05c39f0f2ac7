import { ACE, KING, TEN, type Card } from './cards';
import { findException, lowByException, type Exception } from './exceptions';
import { gridCell, keeps, rowCell } from './house-way-grid';
import { has, highest, lowest, only, sizeOf, withoutHighest, type RankSet } from './rank-set';
import { lowOfRanks, type Wheel } from './ranking';
import { bestMadeLow, settingWithLow, type Setting } from './hand-setting';
import { shapeOf, type Shape } from './shape';

/** In the order that they are tried. Stored rounds refer to these ids, so they never change. */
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

export const PAIR_OVER_MADE = ['never', 'no-ace-or-pair', 'lower-low'] as const;

/** The choices that tell one casino's way from another's. A "made hand" has a straight or flush in High. */
export interface HouseWay {
  readonly name: string;
  /** Whether two pairs stay together: 78 letters, as in `cells.ts`. */
  readonly twoPair: string;
  /** Whether four of a kind stays together: 13 letters. */
  readonly quads: string;
  /**
   * When to give up a made hand for a pair of tens to kings in High and an ace in Low: never, when the made hand's Low
   * has no ace and is no pair, or whenever it is lower than the two highest singles.
   */
  readonly pairOverMade: (typeof PAIR_OVER_MADE)[number];
  /** Split four aces beside a pair or three of a kind, unless those are kings. */
  readonly splitFourAces: boolean;
  /** Keep a full house whose pair is twos when Low can be ace-king. */
  readonly keepFullHouse: boolean;
  /** Play a made hand before two pairs that the grid keeps, unless a single is an ace. */
  readonly madeOverTwoPair: boolean;
  /** Tried in order, before any rule. */
  readonly exceptions: readonly Exception[];
}

/** A setting, and the rule that decided it or the index of the exception that did. */
export type Decided = Setting & ({ rule: RuleId } | { rule: 'exception'; exception: number });

/** A rule, and the strength that it fixes for Low. */
interface Decision {
  readonly rule: RuleId;
  readonly low: number;
}

const ACES = only(ACE);
const KINGS = only(KING);
const TWOS = only(2);
const WEAKEST_ACE_LOW = lowOfRanks(ACE, 2);

function highestPair(ranks: RankSet): number {
  return lowOfRanks(highest(ranks), highest(ranks));
}

function twoHighest(singles: RankSet): number {
  return lowOfRanks(highest(singles), highest(withoutHighest(singles)));
}

function fiveAces({ pairs }: Shape): Decision {
  if (pairs === KINGS) return { rule: 'five-aces-kings', low: highestPair(KINGS) };
  return { rule: 'five-aces', low: highestPair(ACES) };
}

function fourOfAKind({ quads, trips, pairs, singles }: Shape, way: HouseWay): Decision {
  const others = trips | pairs;
  if (others) {
    if (way.splitFourAces && quads === ACES && others !== KINGS) {
      return { rule: 'four-aces-split', low: highestPair(ACES) };
    }
    return { rule: 'quads-with-pair', low: highestPair(others) };
  }
  if (keeps(rowCell(way.quads, highest(quads)), singles)) return { rule: 'quads-keep', low: twoHighest(singles) };
  return { rule: 'quads-split', low: highestPair(quads) };
}

function fullHouse({ trips, pairs, singles }: Shape, way: HouseWay): Decision {
  if (sizeOf(trips) === 2) return { rule: 'two-trips', low: highestPair(trips) };
  if (sizeOf(pairs) === 2) return { rule: 'trips-two-pair', low: highestPair(pairs) };
  if (way.keepFullHouse && pairs === TWOS && singles === (ACES | KINGS)) {
    return { rule: 'full-house-keep', low: twoHighest(singles) };
  }
  return { rule: 'full-house-split', low: highestPair(pairs) };
}

function threeOfAKind({ trips, singles }: Shape, madeLow: number): Decision {
  if (madeLow) return { rule: 'trips-made', low: madeLow };
  if (trips === ACES) return { rule: 'three-aces', low: twoHighest(ACES | singles) };
  return { rule: 'trips', low: twoHighest(singles) };
}

function twoPairs(cards: readonly Card[], shape: Shape, way: HouseWay, wheel: Wheel): Decision {
  const { pairs, singles } = shape;
  if (!keeps(gridCell(way.twoPair, highest(pairs), lowest(pairs)), singles)) {
    return { rule: 'two-pair-split', low: highestPair(withoutHighest(pairs)) };
  }
  const madeLow = way.madeOverTwoPair && !has(singles, ACE) ? bestMadeLow(cards, shape, wheel) : 0;
  if (madeLow) return { rule: 'two-pair-made', low: madeLow };
  return { rule: 'two-pair-keep', low: twoHighest(singles) };
}

function onePair({ pairs, singles }: Shape, madeLow: number, way: HouseWay): Decision {
  const low = twoHighest(singles);
  if (!madeLow) return { rule: 'pair', low };

  const tensToKings = highest(pairs) >= TEN && highest(pairs) <= KING;
  const madeLowIsPoor =
    (way.pairOverMade === 'no-ace-or-pair' && madeLow < WEAKEST_ACE_LOW) ||
    (way.pairOverMade === 'lower-low' && madeLow < low);
  if (tensToKings && has(singles, ACE) && madeLowIsPoor) return { rule: 'pair-over-made', low };
  return { rule: 'pair-made', low: madeLow };
}

function noPair({ singles }: Shape, madeLow: number): Decision {
  if (madeLow) return { rule: 'no-pair-made', low: madeLow };
  return { rule: 'no-pair', low: twoHighest(withoutHighest(singles)) };
}

function decide(cards: readonly Card[], shape: Shape, way: HouseWay, wheel: Wheel): Decision {
  const pairs = sizeOf(shape.pairs);
  if (shape.fiveAces) return fiveAces(shape);
  if (shape.quads) return fourOfAKind(shape, way);
  if (shape.trips && sizeOf(shape.trips) + pairs > 1) return fullHouse(shape, way);
  if (pairs === 3) return { rule: 'three-pair', low: highestPair(shape.pairs) };
  if (pairs === 2) return twoPairs(cards, shape, way, wheel);

  const madeLow = bestMadeLow(cards, shape, wheel);
  if (shape.trips) return threeOfAKind(shape, madeLow);
  if (pairs === 1) return onePair(shape, madeLow, way);
  return noPair(shape, madeLow);
}

/** The rule that decides seven different cards, or would but for an exception. */
export function ruleFor(cards: readonly Card[], way: HouseWay, wheel: Wheel): RuleId {
  return decide(cards, shapeOf(cards), way, wheel).rule;
}

/** Sets seven different cards as the house would, and names the rule that decided. */
export function setHand(cards: readonly Card[], way: HouseWay, wheel: Wheel): Decided {
  const shape = shapeOf(cards);
  const exception = way.exceptions.length > 0 ? findException(way.exceptions, shape) : -1;
  if (exception >= 0) {
    const low = lowByException(way.exceptions[exception] as Exception, cards, shape, wheel);
    return { ...settingWithLow(cards, shape, low, wheel), rule: 'exception', exception };
  }
  const decision = decide(cards, shape, way, wheel);
  const { high, low } = settingWithLow(cards, shape, decision.low, wheel);
  return { high, low, rule: decision.rule };
}
