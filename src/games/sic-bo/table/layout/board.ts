import type { Box } from '../../../../felt/geometry';
import { SPOTS, type LayoutName, type Spot, type SpotKind } from '../../rules/spots';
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

/** Small and Big keep their corners, and the rows their order, whichever way up the screen is. */
function bandsOf(layout: LayoutName, upright: boolean): Band[] {
  const run = (kind: SpotKind, width: number, terms: Run['terms'], lines = 1, from = 0, to?: number): Run => ({
    spots: SPOTS[layout].filter((spot) => spot.kind === kind).slice(from, to),
    width,
    terms,
    lines,
  });
  const low = (kind: SpotKind): Run => run(kind, 3, 'above', 1, 0, 3);
  const high = (kind: SpotKind): Run => run(kind, 3, 'above', 1, 3);
  const left = [run('small', 2.4, 'own'), run('odd', 1.6, 'own')];
  const right = [run('even', 1.6, 'own'), run('big', 2.4, 'own')];
  const any = run('any-triple', 1.8, 'own');
  const top: Band[] = upright
    ? [
        [70, ...left, any, ...right],
        [76, low('double'), low('triple'), high('triple'), high('double')],
      ]
    : [[80, ...left, low('double'), low('triple'), any, high('triple'), high('double'), ...right]];
  const bands: Band[] = [
    ...top,
    upright && layout === 'standard' ? [104, run('total', 1, 'own', 2)] : [upright ? 94 : 72, run('total', 1, 'own')],
    [upright ? 138 : 98, run('pair-single', 1, 'beside', upright ? 3 : 2)],
    [upright ? 92 : 52, run('three', 1, 'beside', upright ? 2 : 1)],
    layout === 'macau' && !upright ? [50, run('two', 1, 'beside')] : [68, run('two', 1, 'above')],
    [66, run('single', 9, 'above'), run('four', 5, 'above')],
  ];
  return bands
    .map(([height, ...runs]): Band => [height, ...runs.filter(({ spots }) => spots.length > 0)])
    .filter((band) => band.length > 1);
}

function place({ spots, terms, lines }: Run, box: Box): Board {
  const above = box.width < WIDE ? TWO_LINES : ONE_LINE;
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

export function layBoard(layout: LayoutName, area: Box, upright: boolean): Board {
  const bands = bandsOf(layout, upright);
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
