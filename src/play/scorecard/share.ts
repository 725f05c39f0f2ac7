/** How many marks a page draws at first, and how many more each time that it is asked. */
export const MARKS_AT_ONCE = 50;

/** How many of one list's `count` marks to draw at first, on a page whose lists hold `total` between them. */
export function shareOf(count: number, total: number): number {
  return total <= MARKS_AT_ONCE ? count : Math.ceil((count * MARKS_AT_ONCE) / total);
}
