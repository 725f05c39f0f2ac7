import { addWords, type WordFile } from '../../../../i18n';

/** What an exam tests in a house that deals otherwise than the manual. */
export const dealingExam = {
  exam: {
    criterion: {
      shoe: 'Using the shoe',
      'machine-deck': 'The deck from the machine',
      'stub-search': 'The search after a wrong count',
      'bank-offer': 'Offering the bank',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/dealing-exam': WordFile<'paiGow', typeof dealingExam>;
  }
}
addWords('games/pai-gow/dealing-exam', 'paiGow', dealingExam);
