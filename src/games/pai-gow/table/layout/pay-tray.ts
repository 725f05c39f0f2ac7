import type { Box } from '../../../../felt/geometry';
import { MIN_TARGET_SIZE } from '../../../../felt/interactive';

export type Tray = Readonly<Record<'sum' | 'times' | 'undo' | 'clear' | 'pay' | 'commission', Box>>;

const GAP = 4;

function cell(line: Box, from: number, to: number): Box {
  return { ...line, x: line.x + line.width * from, width: line.width * (to - from) - GAP };
}

/** The chips and their corrections on one line, and the two confirmations below. */
export function twoLineTray(box: Box): Tray {
  const upper = { ...box, height: (box.height - GAP) / 2 };
  const lower = { ...upper, y: box.y + upper.height + GAP };
  return {
    sum: cell(upper, 0, 0.385),
    times: cell(upper, 0.385, 0.59),
    undo: cell(upper, 0.59, 0.795),
    clear: cell(upper, 0.795, 1),
    pay: cell(lower, 0, 0.5),
    commission: cell(lower, 0.5, 1),
  };
}

/** The height that makes each of the two lines large enough for a finger. */
export function twoLineHeight(unit: number): number {
  return 2 * Math.max(46, Math.ceil(MIN_TARGET_SIZE / unit)) + GAP;
}

/** On a phone held upright, all of it takes one line across the table. */
export function oneLineTray(line: Box): Tray {
  return {
    sum: cell(line, 0, 0.22),
    times: cell(line, 0.22, 0.345),
    undo: cell(line, 0.345, 0.47),
    clear: cell(line, 0.47, 0.595),
    pay: cell(line, 0.595, 0.79),
    commission: cell(line, 0.79, 1),
  };
}

/**
 * On a phone on its side, the buttons use the cup's corner, to be wide enough for a finger. The chips lie above them.
 */
export function cornerTray(line: Box): Tray {
  return {
    sum: { x: line.x + line.width - 176, y: line.y - 80, width: 172, height: 76 },
    times: cell(line, 0, 0.17),
    undo: cell(line, 0.17, 0.34),
    clear: cell(line, 0.34, 0.51),
    pay: cell(line, 0.51, 0.755),
    commission: cell(line, 0.755, 1),
  };
}
