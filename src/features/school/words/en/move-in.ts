import { addWords, type WordFile } from '../../../../i18n';

export const moveIn = {
  title: 'Move records in',
  action: 'Move in',
  from: 'Bring a device’s records into {{group}}',
  about:
    'The roster, houses, exams, results and observed tests come in. You see a preview first. The device keeps its own copy.',
  how: 'On the supervisor’s device, open Settings and save a backup. Then choose that file here.',
  file: 'Choose a backup',
  own: 'Use this browser’s records',
  reading: 'Reading the records…',
  checking: 'Checking the records',
  moving: 'Moving in to {{group}}',
  progress: '{{done, grouped}} of {{total, grouped}} records',
  resumable: 'If this stops, move the same backup in again. Nothing is added twice.',
  again: 'Try again',
  stop: 'Stop',
  preview: {
    title: 'Preview for {{group}}',
    about:
      'Nothing has changed yet. People are matched by badge and name. If someone is spelled in two ways, merge them on the roster afterwards.',
  },
  nothing: { title: 'Nothing to add', about: 'Each of these records is at the school already, or has to be skipped.' },
  done: {
    title: 'Moved in to {{group}}',
    about: 'Earlier sign-offs keep their names. To deal in one of these houses, choose it for the group under Houses.',
  },
  status: {
    added: 'Added',
    added_preview: 'To add',
    known: 'Already here',
    skipped: 'Skipped',
    skipped_preview: 'To skip',
  },
  all: { person: 'People', house: 'Houses', exam: 'Exams', result: 'Results', observed: 'Observed tests' },
  one: { person: 'Person', house: 'House', exam: 'Exam', result: 'Result', observed: 'Observed test' },
  skippedBecause: 'Skipped: {{reason}}',
  list: '{{heading}} ({{total, grouped}})',
  toRoster: 'Open the roster',
  another: 'Move in another backup',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/move-in': WordFile<'moveIn', typeof moveIn>;
  }
}
addWords('features/school/move-in', 'moveIn', moveIn);
