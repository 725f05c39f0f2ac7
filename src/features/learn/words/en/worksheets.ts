import { addWords, type WordFile } from '../../../../i18n';

export const worksheets = { printWorksheets: 'Print worksheets' };

declare module '../../../../i18n' {
  interface WordFiles {
    'features/learn/worksheets': WordFile<'learn', typeof worksheets>;
  }
}
addWords('features/learn/worksheets', 'learn', worksheets);
