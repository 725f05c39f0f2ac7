import { memoize } from '../../../engine/memoize';
import { ACE, KING, RANKS } from './cards';
import { listOf, type HouseWay } from './house-way';
import { cellsUsed, gridCell, type Cell } from './house-way-grid';
import { needsMadeHand } from './way-rules';

type PairClass = 'low' | 'middle' | 'high';

/** One square of the two-pair grid. */
export interface Square {
  readonly higher: number;
  readonly lower: number;
  readonly cell: Cell;
}

/** The highest low pair, and the highest middle pair. High pairs run from there to kings. */
interface Bounds {
  readonly lowTo: number;
  readonly middleTo: number;
}

/** A two-pair grid as dealers learn it. */
export interface PairClasses extends Bounds {
  /** What to do with each mix of classes, such as `high-low`. The higher pair's class comes first. */
  readonly table: ReadonlyMap<string, Cell>;
  /** The squares for which the table is wrong. */
  readonly odd: readonly Square[];
}

/** With more odd squares than this, the classes are no easier to learn than the grid. */
const MOST_ODD = 3;

/** The usual bounds come first, to win a tie. Every class has at least two ranks. */
const BOUNDS: readonly Bounds[] = [
  { lowTo: 6, middleTo: 10 },
  ...RANKS.flatMap((lowTo) => RANKS.map((middleTo) => ({ lowTo, middleTo }))).filter(
    ({ lowTo, middleTo }) => lowTo >= 3 && middleTo >= lowTo + 2 && middleTo <= KING - 2,
  ),
];

export function classOf(rank: number, { lowTo, middleTo }: Bounds): PairClass {
  return rank <= lowTo ? 'low' : rank <= middleTo ? 'middle' : 'high';
}

/** Aces go by one rule beside any pair. */
export function mixOf({ higher, lower }: Omit<Square, 'cell'>, bounds: Bounds): string {
  return higher === ACE ? 'aces' : `${classOf(higher, bounds)}-${classOf(lower, bounds)}`;
}

export function squaresOf(grid: readonly string[]): Square[] {
  return RANKS.flatMap((higher) =>
    RANKS.filter((lower) => lower < higher).map((lower) => ({ higher, lower, cell: gridCell(grid, higher, lower) })),
  );
}

function commonest(squares: readonly Square[]): Cell {
  const times = (cell: Cell): number => squares.filter((square) => square.cell === cell).length;
  return cellsUsed(squares.map(({ cell }) => cell)).reduce((best, cell) => (times(cell) > times(best) ? cell : best));
}

function classesWithin(squares: readonly Square[], bounds: Bounds): PairClasses {
  const mixes = [...new Set(squares.map((square) => mixOf(square, bounds)))];
  const table = new Map(mixes.map((mix) => [mix, commonest(squares.filter((each) => mixOf(each, bounds) === mix))]));
  return { ...bounds, table, odd: squares.filter((square) => table.get(mixOf(square, bounds)) !== square.cell) };
}

const bestClasses = memoize((grid: readonly string[]): PairClasses => {
  const squares = squaresOf(grid);
  return BOUNDS.map((bounds) => classesWithin(squares, bounds)).reduce((a, b) => (b.odd.length < a.odd.length ? b : a));
});

/** The classes that fit a way best. Null if none fit it well, or if the chart does not decide all its plain two pairs. */
export function pairClassesOf(way: HouseWay): PairClasses | null {
  const { twoPair, rules } = listOf(way);
  const plain = rules.filter((rule) => rule.shape === 'two-pair' && (rule.name !== undefined || !needsMadeHand(rule)));
  if (plain.some(({ play, words }) => play !== 'chart' || words !== undefined)) return null;
  const best = bestClasses(twoPair);
  return best.odd.length <= MOST_ODD ? best : null;
}
