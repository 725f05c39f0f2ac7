import type { Box } from '../../../../felt/geometry';

/** Cuts a box into columns, as wide as their weights. */
export function columns(box: Box, weights: readonly number[], gap: number = 0): Box[] {
  const each = (box.width - gap * (weights.length - 1)) / weights.reduce((sum, weight) => sum + weight, 0);
  let x = box.x;
  return weights.map((weight) => {
    const column = { ...box, x, width: weight * each };
    x += column.width + gap;
    return column;
  });
}

function turned({ x, y, width, height }: Box): Box {
  return { x: y, y: x, width: height, height: width };
}

export function rows(box: Box, weights: readonly number[], gap: number = 0): Box[] {
  return columns(turned(box), weights, gap).map(turned);
}

/** Equal boxes, line by line. */
export function grid(box: Box, across: number, down: number, gap: number = 0): Box[] {
  const even = (count: number): number[] => new Array<number>(count).fill(1);
  return rows(box, even(down), gap).flatMap((row) => columns(row, even(across), gap));
}

/** Cuts a box into parts with names. */
export function splitNamed<Name extends string>(
  cut: typeof columns,
  box: Box,
  weights: Readonly<Record<Name, number>>,
  gap: number = 0,
): Record<Name, Box> {
  const boxes = cut(box, Object.values(weights), gap);
  return Object.fromEntries(Object.keys(weights).map((name, i) => [name, boxes[i]])) as Record<Name, Box>;
}

/** The box from the top left of one to the bottom right of another. */
export function around({ x, y }: Box, last: Box): Box {
  return { x, y, width: last.x + last.width - x, height: last.y + last.height - y };
}
