import { InputError } from '../../../engine/input-error';
import { hasWords, t, tDynamic } from '../../../i18n';
import { explainInputError } from '../../../i18n/input-errors';
import { isFull } from '../../../storage/database/database';

/** Why a file was refused, or why the database failed. */
export function explainFailure(error: unknown): string {
  if (!(error instanceof InputError))
    return t(isFull(error) ? 'settings.failure.full' : 'settings.failure.unavailable');
  const own = `settings.failure.${error.code}`;
  return hasWords(own, error.facts) ? tDynamic(own, error.facts) : explainInputError(error);
}
