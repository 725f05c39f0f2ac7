import type { Box } from '../../../../felt/table';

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
    sum: cell(upper, 0, 0.43),
    times: cell(upper, 0.43, 0.62),
    undo: cell(upper, 0.62, 0.81),
    clear: cell(upper, 0.81, 1),
    pay: cell(lower, 0, 0.5),
    commission: cell(lower, 0.5, 1),
  };
}

/** On a small screen the buttons take one tall line, with the chips above its far end. */
export function oneLineTray(line: Box): Tray {
  return {
    sum: { x: line.x + line.width - 176, y: line.y - 80, width: 172, height: 76 },
    times: cell(line, 0, 0.17),
    undo: cell(line, 0.17, 0.34),
    clear: cell(line, 0.34, 0.51),
    pay: cell(line, 0.51, 0.755),
    commission: cell(line, 0.755, 1),
  };
}
