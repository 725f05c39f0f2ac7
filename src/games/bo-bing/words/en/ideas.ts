import { addWords, type WordFile } from '../../../../i18n';

/** What the lessons ask. */
export const ideas = {
  idea: {
    game: 'In Bo Bing, players take turns to throw six dice into a bowl, and some throws win prizes. You are the referee.',
  },
  question: {
    name: 'What is this throw called?',
    nameWhy: 'This throw has {{name, word(in: boBing.means)}}.',
    higherWhy: 'The higher throw is {{winner, word(in: boBing.grade)}}.',
    higher: 'Tap the higher throw.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/ideas': WordFile<'boBing', typeof ideas>;
  }
}
addWords('games/bo-bing/ideas', 'boBing', ideas);
