import { addWords, type WordFile } from '../../../../i18n';

export const elsewhere = {
  title: 'Open in another tab',
  about: 'This round has gone on in another tab, with every move that you made here.',
  here: 'Go on here',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/practice/elsewhere': WordFile<'elsewhere', typeof elsewhere>;
  }
}
addWords('features/practice/elsewhere', 'elsewhere', elsewhere);
