import { addWords, type WordFile } from '../../../../i18n';

/** The questions and answers of a worksheet. */
export const classroom = {
  sheet: {
    how: {
      name: 'Write the call for each throw. If a throw wins no prize, write “Nothing”.',
      higher: 'Each question shows the zhuangyuans of one game, in order. The last one has just been thrown.',
    },
    player: 'Player {{player}}',
    name: {
      ask: 'What do you call?',
      blank: 'Call',
      why: 'The dice show {{name, word(in: boBing.means)}}.',
    },
    higher: {
      ask: 'Player {{holder}} held the zhuangyuan. Who holds it now?',
      blank: 'Player',
      equal: 'An equal throw does not take it over.',
      alike: 'Between throws of the same kind, the total of the other dice decides.',
      'alike_six-alike': 'Between throws of six alike, the higher number wins.',
      grade: 'That kind ranks above the others that count.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/classroom': WordFile<'boBing', typeof classroom>;
  }
}
addWords('games/bo-bing/classroom', 'boBing', classroom);
