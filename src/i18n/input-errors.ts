import type { InputError } from '../engine/input-error';
import { addWords, tDynamic, type WordFile } from '.';
import { refusal } from './words/en/errors';

// The home screen needs none of these sentences, so they are kept out of `index.ts`.
declare module '.' {
  interface WordFiles {
    'i18n/errors': WordFile<'refusal', typeof refusal>;
  }
}
addWords('i18n/errors', 'refusal', refusal);

export function explainInputError(error: InputError): string {
  return tDynamic(`refusal.${error.code}`, error.facts);
}
