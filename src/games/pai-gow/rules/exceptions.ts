import { ACE, HAND_SIZE, type Card } from './cards';
import { highest, lowest, sizeOf, withoutHighest } from './rank-set';
import { lowOfRanks, type Wheel } from './ranking';
import { bestMadeLow, hasMadeHand, lowBesideBestMade } from './hand-setting';
import type { Shape } from './shape';

export const GROUP_SIZES = {
  aces: 5,
  quads: 4,
  trips: 3,
  'higher-trips': 3,
  'lower-trips': 3,
  pair: 2,
  'higher-pair': 2,
  'middle-pair': 2,
  'lower-pair': 2,
} as const;
type Group = keyof typeof GROUP_SIZES;

/** Every shape that seven cards can have, as its groups: the largest first, and the higher of equals first. */
const SHAPES = {
  'no-pair': [],
  pair: ['pair'],
  'two-pair': ['higher-pair', 'lower-pair'],
  'three-pair': ['higher-pair', 'middle-pair', 'lower-pair'],
  trips: ['trips'],
  'full-house': ['trips', 'pair'],
  'trips-two-pair': ['trips', 'higher-pair', 'lower-pair'],
  'two-trips': ['higher-trips', 'lower-trips'],
  quads: ['quads'],
  'quads-pair': ['quads', 'pair'],
  'quads-trips': ['quads', 'trips'],
  'five-aces': ['aces'],
  'five-aces-pair': ['aces', 'pair'],
} as const satisfies Record<string, readonly Group[]>;
export type ShapeName = keyof typeof SHAPES;
export const SHAPE_NAMES = Object.keys(SHAPES) as ShapeName[];

/** What an exception can ask the rank of. */
export type HandGroup = Group | 'top-single';
/** What goes to Low. A group means two of its cards. */
export type Play = Group | 'top-singles' | 'next-singles' | 'one-and-single' | 'made-best-low' | 'made-best-high';

export const CONDITIONS = ['either', 'with', 'without'] as const;
type Condition = (typeof CONDITIONS)[number];

export const MAX_EXCEPTIONS = 12;

export interface RankRange {
  readonly from: number;
  readonly to: number;
}

/** For this shape, these ranks and these conditions, set it so. */
export interface Exception {
  readonly name: string;
  readonly shape: ShapeName;
  /** A part that is left out may have any rank. */
  readonly ranks: Readonly<Partial<Record<HandGroup, RankRange>>>;
  /** Whether the cards hold a straight or a flush. A play that needs one never applies without it. */
  readonly made: Condition;
  readonly joker: Condition;
  readonly low: Play;
}

function singlesIn(shape: ShapeName): number {
  return SHAPES[shape].reduce((left: number, group: Group) => left - GROUP_SIZES[group], HAND_SIZE);
}

export function groupsOf(shape: ShapeName): HandGroup[] {
  const groups = SHAPES[shape].filter((group) => group !== 'aces');
  return singlesIn(shape) > 0 ? [...groups, 'top-single'] : groups;
}

export function playsOf(shape: ShapeName): Play[] {
  const singles = singlesIn(shape);
  const plays: (Play | false)[] = [
    singles >= 2 && 'top-singles',
    singles >= 3 && 'next-singles',
    ...SHAPES[shape],
    singles >= 1 && singles < HAND_SIZE && 'one-and-single',
    'made-best-low',
    'made-best-high',
  ];
  return plays.filter((play) => play !== false);
}

export function needsMadeHand(play: Play): boolean {
  return play === 'made-best-low' || play === 'made-best-high';
}

function nameOf({ fiveAces, quads, trips, pairs }: Shape): ShapeName {
  if (fiveAces) return pairs ? 'five-aces-pair' : 'five-aces';
  if (quads) return trips ? 'quads-trips' : pairs ? 'quads-pair' : 'quads';
  if (sizeOf(trips) === 2) return 'two-trips';
  if (trips) return sizeOf(pairs) === 2 ? 'trips-two-pair' : pairs ? 'full-house' : 'trips';
  return (['no-pair', 'pair', 'two-pair', 'three-pair'] as const)[sizeOf(pairs)] as ShapeName;
}

function rankOfPart({ quads, trips, pairs, singles }: Shape, part: HandGroup): number {
  switch (part) {
    case 'aces':
      return ACE;
    case 'quads':
      return highest(quads);
    case 'trips':
    case 'higher-trips':
      return highest(trips);
    case 'lower-trips':
      return lowest(trips);
    case 'pair':
    case 'higher-pair':
      return highest(pairs);
    case 'middle-pair':
      return highest(withoutHighest(pairs));
    case 'lower-pair':
      return lowest(pairs);
    case 'top-single':
      return highest(singles);
  }
}

function meets(condition: Condition, held: boolean): boolean {
  return condition === 'either' || held === (condition === 'with');
}

function fits({ ranks, made, joker, low }: Exception, shape: Shape): boolean {
  for (const part in ranks) {
    const { from, to } = ranks[part as HandGroup] as RankRange;
    const rank = rankOfPart(shape, part as HandGroup);
    if (rank < from || rank > to) return false;
  }
  const hasMade = hasMadeHand(shape);
  return meets(joker, shape.joker) && meets(made, hasMade) && (hasMade || !needsMadeHand(low));
}

/** The index of the first exception that fits the hand, or -1. */
export function findException(exceptions: readonly Exception[], shape: Shape): number {
  const name = nameOf(shape);
  return exceptions.findIndex((exception) => exception.shape === name && fits(exception, shape));
}

/** The strength that an exception fixes for the Low of a hand that it fits. */
export function lowByException(exception: Exception, cards: readonly Card[], shape: Shape, wheel: Wheel): number {
  const top = highest(shape.singles);
  const rest = withoutHighest(shape.singles);
  switch (exception.low) {
    case 'top-singles':
      return lowOfRanks(top, highest(rest));
    case 'next-singles':
      return lowOfRanks(highest(rest), highest(withoutHighest(rest)));
    case 'one-and-single':
      return lowOfRanks(rankOfPart(shape, SHAPES[exception.shape][0] as Group), top);
    case 'made-best-low':
      return bestMadeLow(cards, shape, wheel);
    case 'made-best-high':
      return lowBesideBestMade(cards, shape, wheel);
    default:
      return lowOfRanks(rankOfPart(shape, exception.low), rankOfPart(shape, exception.low));
  }
}
