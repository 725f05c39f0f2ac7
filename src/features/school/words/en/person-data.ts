import { addWords, type WordFile } from '../../../../i18n';

export const personData = {
  title: 'What the school keeps',
  about: 'The export is one JSON file with everything about this person. It holds no password or code.',
  count: {
    results: 'Exam results',
    certificates: 'Signed certificates',
    observed: 'Observed tests',
    practice: 'Exercises and rounds',
    tablets: 'Devices signed in',
    merged: 'Merged lines of the roster',
  },
  export: 'Export all records',
  erase: {
    title: 'Erase this person',
    about:
      'This removes their name and all of their records from the school. Their devices are signed out, and their certificates show as withdrawn.',
    remains:
      'The log keeps that someone was erased, but not who. Earlier backups, and their own devices, still hold their records.',
    action: 'Erase for good',
    ask: 'Erase {{name}}?',
    warning:
      'All of their results, certificates and practice go. This cannot be undone. If you must keep a copy, export it first.',
  },
  erased: {
    title: 'Erased',
    about: 'The school no longer has this person or their records.',
    toRoster: 'Open the roster',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/person-data': WordFile<'personData', typeof personData>;
  }
}
addWords('features/school/person-data', 'personData', personData);
