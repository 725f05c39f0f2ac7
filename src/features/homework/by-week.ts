import { groupBy } from '../../formats/group-by';
import { DAYS_A_WEEK, type Assignment } from '../../school/homework/assignment';

export interface PlanWeeks<T> {
  readonly id: string;
  /** Counted from 1. */
  readonly weeks: readonly { readonly week: number; readonly days: readonly T[] }[];
}

/** Parts the days of course plans from other homework, so that a list can fold them. */
export function byWeek<T>(
  all: readonly T[],
  planOf: (item: T) => Assignment['plan'],
): { single: T[]; plans: PlanWeeks<T>[] } {
  const weekOf = (item: T): number => Math.floor((planOf(item)?.day ?? 0) / DAYS_A_WEEK) + 1;
  const plans = [...groupBy(all, (item) => planOf(item)?.id)].flatMap(([id, items]) => {
    const weeks = [...groupBy(items, weekOf)].map(([week, days]) => ({ week, days }));
    return id === undefined ? [] : { id, weeks: weeks.sort((a, b) => a.week - b.week) };
  });
  return { single: all.filter((item) => !planOf(item)), plans };
}
