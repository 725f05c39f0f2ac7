import { Refusal } from '../../src/engine/input-error';
import { explainRefusal } from '../../src/i18n';

/** The words with which `attempt` is refused. Anything else that it does fails the test. */
export function refusalOf(attempt: () => unknown): string {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return explainRefusal(error);
    throw error;
  }
  throw new Error('It was not refused.');
}
