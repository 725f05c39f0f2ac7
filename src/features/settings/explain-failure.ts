import { InputError } from '../../engine/input-error';
import { isFull } from '../../storage/database';
import { explainInputError, hasWords, t } from '../../i18n';

/** Why a file was refused, or the database would not do as it was asked. */
export function explainFailure(error: unknown): string {
  if (!(error instanceof InputError))
    return t(isFull(error) ? 'settings.failure.full' : 'settings.failure.unavailable');
  const own = `settings.failure.${error.code}`;
  return hasWords(own) ? t(own, error.facts) : explainInputError(error);
}
