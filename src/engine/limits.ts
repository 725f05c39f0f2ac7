import { InputError } from './input-error';

/** In one round, or in all the items of one result. It is over three a second, all through the longest exam. */
export const MAX_ACTIONS = 50_000;

/** Likewise. Each new mark copies the list before it, and each void deal can earn the same marks again. */
export const MAX_MARKS = 10_000;

export function checkActionCount(count: number): void {
  if (count > MAX_ACTIONS) throw new InputError('tooManyActions', { most: MAX_ACTIONS });
}

export function checkMarkCount(count: number): void {
  if (count > MAX_MARKS) throw new InputError('tooManyMarks', { most: MAX_MARKS });
}
