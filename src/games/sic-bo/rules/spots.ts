import { timesShown, total } from '../../../engine/dice';

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export const TOTALS: readonly number[] = Array.from({ length: 14 }, (_, i) => i + 4);

export const LAYOUTS = ['standard', 'macau'] as const;
export type LayoutName = (typeof LAYOUTS)[number];

export const STANDARD_KINDS = ['small', 'big', 'single', 'double', 'two', 'triple', 'any-triple', 'total'] as const;
export const MACAU_KINDS = ['odd', 'even', 'pair-single', 'three', 'four'] as const;
/** In the order of how many dice are odd, from none to three. */
export const PARITY_KINDS = ['all-even', 'two-even', 'two-odd', 'all-odd'] as const;
export const KINDS = [...STANDARD_KINDS, ...MACAU_KINDS, ...PARITY_KINDS] as const;
export type SpotKind = (typeof KINDS)[number];

/** A place on the layout. Its id, such as `big`, `total-9` or `pair-single-225`, is stored in rounds. */
export interface Spot {
  readonly id: string;
  readonly kind: SpotKind;
  /** The dice that it shows, or the total. */
  readonly numbers: readonly number[];
}

function spot(kind: SpotKind, ...numbers: number[]): Spot {
  return { id: numbers.length > 0 ? `${kind}-${numbers.join('')}` : kind, kind, numbers };
}

const above = (face: number): number[] => FACES.filter((other) => other > face);

const STANDARD: readonly Spot[] = [
  spot('small'),
  spot('big'),
  ...FACES.map((face) => spot('single', face)),
  ...FACES.map((face) => spot('double', face, face)),
  ...FACES.flatMap((a) => above(a).map((b) => spot('two', a, b))),
  ...FACES.map((face) => spot('triple', face, face, face)),
  spot('any-triple'),
  ...TOTALS.map((sum) => spot('total', sum)),
];

const MACAU: readonly Spot[] = [
  ...STANDARD,
  spot('odd'),
  spot('even'),
  ...FACES.flatMap((pair) =>
    FACES.filter((face) => face !== pair).map((face) => spot('pair-single', pair, pair, face)),
  ),
  ...FACES.flatMap((a) => above(a).flatMap((b) => above(b).map((c) => spot('three', a, b, c)))),
  spot('four', 1, 2, 3, 4),
  spot('four', 2, 3, 4, 5),
  spot('four', 2, 3, 5, 6),
  spot('four', 3, 4, 5, 6),
];

export const ALL_SPOTS: readonly Spot[] = [...MACAU, ...PARITY_KINDS.map((kind) => spot(kind))];

const BY_ID = new Map(ALL_SPOTS.map((each) => [each.id, each]));
export const SPOT_IDS: readonly string[] = [...BY_ID.keys()];

export function spotOf(id: string): Spot {
  const found = BY_ID.get(id);
  if (!found) throw new RangeError(`There is no spot ${id}.`);
  return found;
}

export const SIZES = ['small', 'big', 'triple'] as const;
export type Size = (typeof SIZES)[number];

export function sizeOf(faces: readonly number[]): Size {
  if (timesShown(faces, faces[0]) === faces.length) return 'triple';
  return total(faces) <= 10 ? 'small' : 'big';
}

export function sortedFaces(faces: readonly number[]): number[] {
  return faces.toSorted((a, b) => a - b);
}

export function oddDiceIn(faces: readonly number[]): number {
  return faces.filter((face) => face % 2 === 1).length;
}

/** A triple beats Small, Big, Odd and Even, but still counts for its total, and as three odd or three even dice. */
export function wins({ kind, numbers }: Spot, faces: readonly number[]): boolean {
  const size = sizeOf(faces);
  switch (kind) {
    case 'small':
    case 'big':
      return size === kind;
    case 'odd':
    case 'even':
      return size !== 'triple' && total(faces) % 2 === (kind === 'odd' ? 1 : 0);
    case 'all-even':
    case 'two-even':
    case 'two-odd':
    case 'all-odd':
      return kind === PARITY_KINDS[oddDiceIn(faces)];
    case 'any-triple':
      return size === 'triple';
    case 'total':
      return total(faces) === numbers[0];
    case 'four':
      return new Set(faces).size === 3 && faces.every((face) => numbers.includes(face));
    default:
      return numbers.every((face) => timesShown(faces, face) >= timesShown(numbers, face));
  }
}

/** All 216. */
export const THROWS: readonly (readonly number[])[] = FACES.flatMap((a) =>
  FACES.flatMap((b) => FACES.map((c) => [a, b, c])),
);

/** Whether a spot goes by the total's size or parity, and so loses to these dice for being a triple. */
export function beatenByTriple({ kind }: Spot, faces: readonly number[]): boolean {
  return ['small', 'big', 'odd', 'even'].includes(kind) && sizeOf(faces) === 'triple';
}
