import { InputError } from './input-error';

/**
 * In one round, or in all the items of one result. It allows over three actions a second for the whole of the longest
 * exam.
 */
export const MAX_ACTIONS = 50_000;

/** Also per round or result. Void deals can earn marks without end, and each new mark copies the whole list. */
export const MAX_MARKS = 10_000;

export function checkActionCount(count: number): void {
  if (count > MAX_ACTIONS) throw new InputError('tooManyActions', { most: MAX_ACTIONS });
}

export function checkMarkCount(count: number): void {
  if (count > MAX_MARKS) throw new InputError('tooManyMarks', { most: MAX_MARKS });
}
