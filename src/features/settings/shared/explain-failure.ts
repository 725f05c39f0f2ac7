import { InputError } from '../../../engine/input-error';
import { t, tOptional } from '../../../i18n';
import { explainInputError } from '../../../i18n/input-errors';
import { isFull } from '../../../storage/database/database';

/** Why a file was refused, or why the database failed. */
export function explainFailure(error: unknown): string {
  if (!(error instanceof InputError))
    return t(isFull(error) ? 'settings.failure.full' : 'settings.failure.unavailable');
  return tOptional(`settings.failure.${error.code}`, error.facts) ?? explainInputError(error);
}
