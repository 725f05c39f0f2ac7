import { addWords, type WordFile } from '../../../../i18n';

/** The screen from which a shift is started. */
export const shiftPage = {
  about:
    'Open the table, deal to players who come and go, and close it. The chips are real. Your shift is saved after every move.',
  roundFirst: 'A shift is easier once you can deal a round with real chips. The course teaches that first.',
  shift: {
    label: 'How long',
    '10': { name: 'About 10 minutes' },
    '20': { name: 'About 20 minutes' },
    '40': { name: 'About 40 minutes' },
  },
  mode: {
    label: 'How to learn',
    watch: { name: '$t(choice.mode.watch.name)', about: 'See a perfect shift, told step by step.' },
    guided: { name: '$t(choice.mode.guided.name)', about: 'You work the table, and a coach says what comes next.' },
    practice: { name: '$t(choice.mode.practice.name)', about: '$t(choice.mode.practice.about)' },
  },
  start: 'Start the shift',
  start_watch: 'Watch a shift',
  resume: 'Resume: {{name}}',
  lessons: 'Lessons on the shift',
  first: {
    title: 'Your first shift',
    about: 'About ten minutes, from opening to closing. A coach says what comes next.',
    start: 'Start a guided shift',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/learn/shift': WordFile<'shiftPage', typeof shiftPage>;
  }
}
addWords('features/learn/shift', 'shiftPage', shiftPage);
