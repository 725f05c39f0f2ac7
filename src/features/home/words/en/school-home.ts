import { addWords, type WordFile } from '../../../../i18n';

export const schoolHome = {
  staff: { name: 'Staff', about: 'Sign in to teach and examine' },
  morePlaces: 'Mock audition, houses, staff',
  join: {
    eyebrow: 'Start here',
    title: 'Join your school',
    about: 'Your instructor has a code for you. You need no email address or password.',
    open: 'Join a school',
    alone: 'Learn without a school',
  },
  exam: {
    eyebrow: 'Exam in the room',
    title: 'Exam',
    about: 'Your supervisor has opened this exam for your group.',
    open: 'Go to the exam',
  },
  round: {
    eyebrow: 'Now in class',
    title: 'One round for the whole room',
    about: 'Your instructor has dealt everyone the same round.',
    open: 'Open the round',
  },
  homework: {
    drill: 'Quick items, against the clock.',
    start: 'Start homework',
    goOn: 'Go on with homework',
    goAhead: 'Start it early',
    ahead: 'Nothing more is due today. You may go ahead.',
    more: 'All homework ({{number}} more to do)',
    all: 'All homework',
    allDone: 'Your homework is done',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/home/school-home': WordFile<'schoolHome', typeof schoolHome>;
  }
}
addWords('features/home/school-home', 'schoolHome', schoolHome);
