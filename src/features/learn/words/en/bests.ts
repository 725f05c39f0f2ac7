import { addWords, type WordFile } from '../../../../i18n';

/** The words for personal bests, days practised and the time of each step. */
export const bests = {
  title: 'Personal bests',
  about: 'Work with a coach or a hint sets no best.',
  none: 'Not yet',
  score: 'Best Practice score',
  cleanTime: 'Fastest with no slip',
  cleanAbout: 'Both are from full Practice in this house. The time counts only your own steps.',
  drill: 'Drill',
  run: 'Right in a row',
  pace: 'Best pace',
  paceAbout: 'A pace is your middle time over {{timed}} right answers in a row.',
  fresh: {
    title: 'New personal best',
    run: '{{value}} right answers in a row.',
    pace: '{{value}} s an item, over {{timed}} right answers in a row.',
    before_run: 'Your best was {{value}}.',
    before_pace: 'Your best was {{value}} s.',
  },
  days: {
    title: 'Days practised',
    count_one: '1 day in all',
    count_other: '{{count}} days in all',
    practised: '{{day}}: practised',
  },
  weekday: { mon: 'Mon', tue: 'Tue', wed: 'Wed', thu: 'Thu', fri: 'Fri', sat: 'Sat', sun: 'Sun' },
  steps: {
    title: 'Time for each step',
    about: 'Your middle time in your last {{timed}} right tries, with no coach. The aims are our own estimate.',
    step: 'Step',
    you: 'You',
    aim: 'Aim',
    met: 'Within the aim',
    untimed: 'Steps with no time yet: {{steps}}',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/learn/bests': WordFile<'bests', typeof bests>;
  }
}
addWords('features/learn/bests', 'bests', bests);
