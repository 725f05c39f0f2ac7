import { addWords, type WordFile } from '../../../../i18n';

/** The words of a lesson’s screens, whatever the game. */
export const lesson = {
  right: 'Right.',
  wrong: 'Not yet.',
  corrected: 'Well corrected.',
  next: 'Next',
  another: 'Next question',
  toTable: 'Try it on the table',
  skip: 'Skip the explanation',
  back: 'The idea before',
  place: 'How far you are in this lesson',
  newWords: 'New words',
  tapWords: 'Tap a word that has dots under it to see its meaning.',
  putRight: 'You corrected it',
  counts: 'You found the answer yourself, so this one counts.',
  onceMore: 'To go on, do it once more, with no mistake.',
  stood: 'You reached the end, but one slip could not be put right. Read about it, and then try a new one.',
  helped: 'Right, with help',
  withoutHelp: 'Now try a new one with no help.',
  dice: {
    number: '{{number}}',
    ask: 'What is the total?',
    why: 'The dice show {{faces, list}}, which makes {{number}}.',
  },
  done: {
    unit: 'That completes “{{unit}}”.',
    first: 'Right first time',
    corrected: 'Right after help',
    words: 'Words that you met',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/learn/lesson': WordFile<'lesson', typeof lesson>;
  }
}
addWords('features/learn/lesson', 'lesson', lesson);
