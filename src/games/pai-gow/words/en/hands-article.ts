import { addWords, type WordFile } from '../../../../i18n';

export const handsArticle = {
  title: 'The moves, with a real deck',
  text: 'Choose a move, and copy it with a real deck. You see the hands as you would see your own. Houses differ in small ways, so follow your instructor.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/hands-article': WordFile<'paiGow.handsArticle', typeof handsArticle>;
  }
}
addWords('games/pai-gow/hands-article', 'paiGow.handsArticle', handsArticle);
