import { addWords, type WordFile } from '../../../../i18n';

/** The lesson, drill and skill of real chips. */
export const chipCourse = {
  lesson: { 'real-chips': { title: 'Real chips', about: 'Read each bet and pay it, with no labels.' } },
  skill: { 'read-stack': 'Reading a stack' },
  drill: { 'read-stack': { title: 'Read a stack at a glance', task: '$t(chipLesson.read.task)' } },
  task: { 'read-stack': '$t(chipLesson.read.task)' },
  step: { 'read-stack': 'Reading a stack' },
  mark: {
    'misread-stack': {
      title: 'Chips misread',
      did: 'You read {{sum, money}}.',
      due: '{{working}} = {{due, money}}',
      why: 'A bet that is read wrongly is paid wrongly.',
    },
  },
  sheet: { how: { 'read-stack': '$t(chipLesson.read.how)' } },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/chip-course': WordFile<'sicBo', typeof chipCourse>;
  }
}
addWords('games/sic-bo/chip-course', 'sicBo', chipCourse);
