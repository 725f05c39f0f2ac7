import { addWords, type WordFile } from '../../../../i18n';

export const checker = { onTable: { put: 'Put it on the table', hide: 'Hide the answer', show: 'Show the answer' } };

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/checker': WordFile<'paiGow', typeof checker>;
  }
}
addWords('games/pai-gow/checker', 'paiGow', checker);
