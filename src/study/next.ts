import type { Plan } from './plan';
import { isMet, type Readiness } from './readiness';

/** The one thing to do next. */
export type Next =
  | { readonly kind: 'today' | 'rounds' | 'ready' }
  | { readonly kind: 'lesson'; readonly lesson: string }
  | { readonly kind: 'pace'; readonly drill: string };

/** Reviews, then the course, then whatever readiness lacks. Pace is last, as whole rounds work on it too. */
export function nextFor({ items, lesson }: Plan, { checks }: Readiness): Next {
  if (items.length > 0) return { kind: 'today' };
  if (lesson !== null) return { kind: 'lesson', lesson };
  const unmet = checks.filter((check) => !isMet(check));
  if (unmet.some(({ id }) => id === 'rounds')) return { kind: 'rounds' };
  const drill = unmet.find(({ id }) => id === 'pace')?.lacking[0];
  return drill === undefined ? { kind: 'ready' } : { kind: 'pace', drill };
}
