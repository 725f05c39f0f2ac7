import { HAND_SIZE } from './cards';
import { sizeOf } from './rank-set';
import type { Shape } from './shape';

const GROUP_SIZES = {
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
export type Group = keyof typeof GROUP_SIZES;
export const GROUPS = Object.keys(GROUP_SIZES) as Group[];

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

export function groupsIn(shape: ShapeName): readonly Group[] {
  return SHAPES[shape];
}

export function singlesIn(shape: ShapeName): number {
  return groupsIn(shape).reduce((left, group) => left - GROUP_SIZES[group], HAND_SIZE);
}

const BY_PAIRS = ['no-pair', 'pair', 'two-pair', 'three-pair'] as const;

export function nameOfShape({ fiveAces, quads, trips, pairs }: Shape): ShapeName {
  if (fiveAces) return pairs ? 'five-aces-pair' : 'five-aces';
  if (quads) return trips ? 'quads-trips' : pairs ? 'quads-pair' : 'quads';
  if (!trips) return BY_PAIRS[sizeOf(pairs)] as ShapeName;
  if (sizeOf(trips) === 2) return 'two-trips';
  return sizeOf(pairs) === 2 ? 'trips-two-pair' : pairs ? 'full-house' : 'trips';
}
