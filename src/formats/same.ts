/** Whether two values are the same JSON, whatever the order of their keys. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...a, ...b }).every((key) => same(left[key], right[key]));
}

export function beginsWith(whole: readonly unknown[], start: readonly unknown[]): boolean {
  return start.length <= whole.length && start.every((item, index) => same(item, whole[index]));
}
