import { isMet, type Readiness } from './readiness';
import type { ReviewPlan } from './daily-plan';

/** The one thing to do next. */
export type NextActivity =
  | { readonly kind: 'today' | 'shift' | 'rounds' | 'mock' | 'ready' }
  | { readonly kind: 'lesson'; readonly lesson: string }
  | { readonly kind: 'pace'; readonly drill: string };

/**
 * Reviews come first, then lessons, then any unmet check of readiness. Whole rounds come before pace, as they improve
 * it too. `firstShift` says that the shift's lessons are done, and that no shift has been worked yet.
 */
export function nextActivity(
  { items, lesson }: ReviewPlan,
  { checks }: Pick<Readiness, 'checks'>,
  firstShift: boolean = false,
): NextActivity {
  if (items.length > 0) return { kind: 'today' };
  if (lesson !== null) return { kind: 'lesson', lesson };
  if (firstShift) return { kind: 'shift' };
  const unmet = checks.filter((check) => !isMet(check));
  if (unmet.some(({ id }) => id === 'rounds')) return { kind: 'rounds' };
  const drill = unmet.find(({ id }) => id === 'pace')?.lacking[0];
  if (drill !== undefined) return { kind: 'pace', drill };
  return { kind: unmet.some(({ id }) => id === 'mock') ? 'mock' : 'ready' };
}
