import { addWords, type WordFile } from '../../../../i18n';

/** The words of the trade. `glossaryOf` explains `forms`. */
export const glossary = {
  duitang: { term: 'Duitang', meaning: 'The second prize, for one of each number. There are 2.', forms: 'duitang' },
  empty: {
    term: 'Empty turn',
    meaning: 'In a tournament, a die out of the bowl or a turn not taken.',
    forms: 'empty turn, empty turns',
  },
  erju: { term: 'Erju', meaning: 'The fifth prize, for two fours. There are 16.', forms: 'erju' },
  flowers: {
    term: 'Golden flowers',
    meaning: 'Four fours and two ones: the highest zhuangyuan.',
    forms: 'golden flowers',
  },
  lap: { term: 'Lap', meaning: 'One turn for everyone, from the player who took the first turn.', forms: 'lap, laps' },
  sanhong: { term: 'Sanhong', meaning: 'The third prize, for three fours. There are 4.', forms: 'sanhong' },
  sijin: {
    term: 'Sijin',
    meaning: 'The fourth prize, for four of a number other than four. There are 8.',
    forms: 'sijin',
  },
  throwOff: {
    term: 'Throw-off',
    meaning: 'One throw of three dice each, which settles what a tournament game has left open.',
    forms: 'throw-off',
  },
  yixiu: { term: 'Yixiu', meaning: 'The least prize, for one four. There are 32.', forms: 'yixiu' },
  zhuangyuan: {
    term: 'Zhuangyuan',
    meaning: 'The one top prize. It is held until the game ends.',
    forms: 'zhuangyuan, zhuangyuans',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/glossary': WordFile<'boBing.glossary', typeof glossary>;
  }
}
addWords('games/bo-bing/glossary', 'boBing.glossary', glossary);
