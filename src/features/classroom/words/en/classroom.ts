import { addWords, type WordFile } from '../../../../i18n';

/** A hand for a projector, and worksheets. */
export const classroom = {
  classroom: {
    hand: {
      title: 'A hand for the class',
      task: 'How does this house set the hand? Tap the two cards that go in Low, then tap Set hand.',
      wrong: '{{slip}}. Try again.',
      right: 'That is the house way.',
      reveal: 'Reveal',
      hide: 'Hide the answer',
      again: 'Start again',
      share: 'Link',
      answer: 'The answer',
      another: 'Choose another hand',
      link: 'Link to this hand',
      linkAbout: 'The link holds the cards and the house. It opens with the answer hidden.',
      onlyHere: 'This address works only on this computer. For other devices, open the app by its network address.',
    },
    sheet: {
      title: 'Worksheets',
      about: 'Print questions from any drill, with an answer key. This page’s address prints the same sheet again.',
      game: 'Game',
      house: 'House',
      drill: 'Drill',
      topic: 'Topic',
      everyTopic: 'Every topic',
      count: 'Questions',
      pages: 'Pages to print',
      part: {
        both: 'Questions and key',
        questions: 'Questions only',
        key: 'Key only',
      },
      print: 'Print',
      fresh: 'New questions',
      link: 'Link to this sheet',
      linkAbout: 'The link also opens the key, so do not give it to the class.',
      name: 'Name',
      date: 'Date',
      score: 'Score',
      code: 'Sheet {{seed}}',
      key: 'Answer key: {{title}}',
    },
  },
  refusal: {
    sheetCount: 'The link asks for “{{value}}” questions. A sheet has from 1 to {{max}}.',
    sheetSeed: 'The sheet’s code in the link must have from 1 to {{max}} English letters, digits or hyphens.',
    noHands: '{{game}} has no hands to put on the table.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/classroom/classroom': WordFile<'', typeof classroom>;
  }
}
addWords('features/classroom/classroom', '', classroom);
