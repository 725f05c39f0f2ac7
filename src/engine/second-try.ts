import type { Mark } from './mark';

/** How a slip went once its round was taken over: not made again, made `again`, or `another` made in its step. */
type SecondTry = 'put-right' | 'again' | 'another';

/** `since` are the marks that were earned after the take-over. */
export function secondTryAt(slip: Mark, since: readonly Mark[]): SecondTry {
  if (since.some(({ id, severity }) => id === slip.id && severity === slip.severity)) return 'again';
  return since.some(({ step }) => step === slip.step) ? 'another' : 'put-right';
}
