import { addWords, type WordFile } from '../../../../i18n';

/** When each line of the table is said, and what the dealer does on hearing one. */
export const phrasebook = {
  when: {
    zhuangyuan: 'The dice show four or more fours, or five or more alike.',
    duitang: 'The dice show one of each number.',
    sanhong: 'The dice show three fours.',
    sijin: 'The dice show four alike that are not fours.',
    erju: 'The dice show two fours, and nothing better.',
    yixiu: 'The dice show one four, and nothing better.',
    nothing: 'The dice show no four, and no four alike.',
    void: 'A die has left the bowl.',
    missed: 'A player does not take their turn.',
    'throw-off': 'Play has ended, and something is still to be won.',
    forfeits: 'You take a player’s place away.',
    ends: 'You strike the gong.',
    notPlaying: 'It is this player’s turn, and they do not want to throw.',
  },
  response: {
    missed: 'Call the turn missed.',
    void: 'Call a die out.',
    nothing: 'Call a throw that wins nothing.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/phrasebook': WordFile<'boBing.phrasebook', typeof phrasebook>;
  }
}
addWords('games/bo-bing/phrasebook', 'boBing.phrasebook', phrasebook);
