import { dequal } from 'dequal/lite';
import type { Advice } from './game';

/** One line of the procedure, as each of two houses has it. A house that does not have the line has null. */
export interface LineChange<Line extends Advice> {
  readonly step: string;
  readonly from: Line | null;
  readonly to: Line | null;
}

export function linesById<Line extends Advice>(lines: readonly Line[]): Map<string, Line> {
  return new Map(lines.map((line) => [line.id, line]));
}

/**
 * Pairs the lines of two houses' procedures by their keys in the maps. Returns the lines that were added or changed,
 * in the order of `to`, and then the lines that were dropped.
 */
export function compareLines<Line extends Advice>(
  from: ReadonlyMap<string, Line>,
  to: ReadonlyMap<string, Line>,
  isSame: (from: Line, to: Line) => boolean = dequal,
): LineChange<Line>[] {
  const addedOrChanged = [...to].flatMap(([key, line]) => {
    const old = from.get(key) ?? null;
    return old && isSame(old, line) ? [] : [{ step: line.step, from: old, to: line }];
  });
  const dropped = [...from].flatMap(([key, line]) => (to.has(key) ? [] : [{ step: line.step, from: line, to: null }]));
  return [...addedOrChanged, ...dropped];
}
