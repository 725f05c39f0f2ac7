import { InputError } from '../../src/engine/input-error';
import { explainInputError } from '../../src/i18n/input-errors';

/** The words with which `attempt` is refused. Anything else that it does fails the test. */
export function errorMessageOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof InputError) return explainInputError(error);
    throw error;
  }
  throw new Error('It was not refused.');
}
