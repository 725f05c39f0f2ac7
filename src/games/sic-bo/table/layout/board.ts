import type { Box } from '../../../../felt/geometry';
import type { Spot, SpotKind } from '../../rules/spots';
import { columns, grid, rows, splitNamed } from './split-box';

export interface Cell {
  readonly spot: Spot;
  readonly box: Box;
  /** The part that shows the spot's dice or name, and takes its chips. The rest has its odds and limit. */
  readonly face: Box;
}

/** The name, odds and limit that a run of spots shares. */
interface Legend {
  readonly spot: Spot;
  readonly box: Box;
}

/** The betting layout, as it is printed. */
export interface Board {
  readonly cells: readonly Cell[];
  readonly legends: readonly Legend[];
}

interface Run {
  readonly spots: readonly Spot[];
  readonly width: number;
  /** Where its odds are printed: in each spot, or once beside or above them all. */
  readonly terms: 'own' | 'beside' | 'above';
  readonly lines: number;
}

type Band = readonly [height: number, ...runs: Run[]];

const BESIDE = 96;
const ONE_LINE = 17;
const TWO_LINES = 29;
/** A legend narrower than this takes two lines. */
const WIDE = 250;
const GAP = 2;
/** The height of the rows of the fullest layout. */
const ROOM = { upright: 604, sideways: 418 };
const SPARSE = 0.55;

/** Small and Big keep their corners, and the rows their order, whichever way up the screen is. */
function bandsOf(all: readonly Spot[], upright: boolean, folded: boolean): Band[] {
  const run = (kind: SpotKind, width: number, terms: Run['terms'], lines = 1, from = 0, to?: number): Run => ({
    spots: all.filter((spot) => spot.kind === kind).slice(from, to),
    width,
    terms,
    lines,
  });
  const low = (kind: SpotKind): Run => run(kind, 3, 'above', 1, 0, 3);
  const high = (kind: SpotKind): Run => run(kind, 3, 'above', 1, 3);
  const longRows = (['pair-single', 'three'] as const).filter((kind) => all.some((spot) => spot.kind === kind)).length;
  // With both long rows there is no height for another, so the bets on odd and even dice join a row that has width.
  const parityAt = longRows < 2 ? 'own' : upright ? 'top' : 'bottom';
  const parity = (at: typeof parityAt, ...kinds: SpotKind[]): Run[] =>
    at === parityAt ? kinds.map((kind) => run(kind, 1.55, 'own')) : [];
  const left = [run('small', 2.4, 'own'), run('odd', 1.6, 'own'), ...parity('top', 'all-odd', 'two-odd')];
  const right = [...parity('top', 'two-even', 'all-even'), run('even', 1.6, 'own'), run('big', 2.4, 'own')];
  const any = run('any-triple', 1.8, 'own');
  const top: Band[] = upright
    ? [
        [70, ...left, any, ...right],
        [76, low('double'), low('triple'), high('triple'), high('double')],
      ]
    : [[80, ...left, low('double'), low('triple'), any, high('triple'), high('double'), ...right]];
  const pairLines = folded ? (upright ? 5 : 3) : upright ? 3 : 2;
  const threeLines = (upright ? 2 : 1) * (folded ? 2 : 1);
  const twos: Band = folded
    ? [150, run('two', 1, 'above', 3)]
    : longRows > 0 && !upright
      ? [50, run('two', 1, 'beside')]
      : [68, run('two', 1, 'above')];
  const bands: Band[] = [
    ...top,
    [66, ...parity('own', 'all-odd', 'two-odd', 'two-even', 'all-even')],
    folded || (upright && longRows === 0)
      ? [folded ? 140 : 104, run('total', 1, 'own', 2)]
      : [upright ? 94 : 72, run('total', 1, 'own')],
    [(upright ? 46 : 49) * pairLines, run('pair-single', 1, 'beside', pairLines)],
    [(upright ? 46 : 52) * threeLines, run('three', 1, 'beside', threeLines)],
    twos,
    [
      66,
      ...parity('bottom', 'all-odd', 'two-odd'),
      run('single', 9, 'above'),
      run('four', 5, 'above'),
      ...parity('bottom', 'two-even', 'all-even'),
    ],
  ];
  return bands
    .map(([height, ...runs]): Band => [height, ...runs.filter(({ spots }) => spots.length > 0)])
    .filter((band) => band.length > 1);
}

function heightOf(bands: readonly Band[]): number {
  return bands.reduce((sum, [height]) => sum + height, 0);
}

function place({ spots, terms, lines }: Run, box: Box): Board {
  // Three of four has short terms, and its row has no height to spare.
  const above = box.width < WIDE && spots[0]?.kind !== 'four' ? TWO_LINES : ONE_LINE;
  const { legend, rest } =
    terms === 'beside'
      ? splitNamed(columns, box, { legend: BESIDE, rest: box.width - BESIDE })
      : splitNamed(rows, box, terms === 'above' ? { legend: above, rest: box.height - above } : { legend: 0, rest: 1 });
  const boxes = grid(rest, spots.length / lines, lines);
  return {
    cells: spots.map((spot, i) => {
      const own = boxes[i] ?? rest;
      return { spot, box: own, face: terms === 'own' ? { ...own, height: own.height - TWO_LINES } : own };
    }),
    legends: terms === 'own' ? [] : spots.slice(0, 1).map((spot) => ({ spot, box: legend })),
  };
}

/** The rows and runs that a layout has share out the whole area, so a bet that it lacks leaves no hole. */
export function layBoard(spots: readonly Spot[], area: Box, upright: boolean): Board {
  const [usual, folded] = [bandsOf(spots, upright, false), bandsOf(spots, upright, true)];
  const room = ROOM[upright ? 'upright' : 'sideways'];
  // A layout with few rows folds the long ones, so that its spots are not tall and thin.
  const bands = heightOf(usual) < room * SPARSE && heightOf(folded) <= room ? folded : usual;
  const heights = bands.map(([height]) => height);
  const parts = rows(area, heights, GAP).flatMap((row, i) => {
    const [, ...runs] = bands[i] ?? [0];
    const widths = runs.map(({ width }) => width);
    const boxes = columns(row, widths, GAP);
    return runs.map((run, j) => place(run, boxes[j] ?? row));
  });
  return { cells: parts.flatMap(({ cells }) => cells), legends: parts.flatMap(({ legends }) => legends) };
}

export function cellOf(board: Board, spot: string): Cell {
  const cell = board.cells.find((each) => each.spot.id === spot);
  if (!cell) throw new RangeError(`This layout has no spot ${spot}.`);
  return cell;
}
