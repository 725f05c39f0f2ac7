import { addWords, type WordFile } from '../../../../i18n';

/** When each line of the table is said, and what the dealer does on hearing one. */
export const phrasebook = {
  when: {
    'place-bets': 'The dice are shaken, and you open the betting.',
    overLimit: 'A bet is larger than its spot allows.',
    allowed: 'After a void round, you let a player change a bet.',
    mustStay: 'After a void round, you refuse to let a player take chips back.',
    tooLate: 'A player bets after you have rung the bell.',
    opening: 'You have rung the bell, and are about to lift the lid.',
    void: 'A die is leaning, or lies on another.',
    small: 'The dice add up to 4 to 10, and are not all alike.',
    big: 'The dice add up to 11 to 17, and are not all alike.',
    triple: 'All three dice are alike.',
    withdraw: 'After a void round, a player wants the whole bet back.',
    reduce: 'After a void round, a player wants a part of the bet back.',
    move: 'After a void round, a player wants the bet on another spot.',
  },
  response: {
    allow: 'Allow it. This house permits that after a void round.',
    refuse: 'Refuse. This house does not permit that after a void round.',
    take: 'Take the bet to the rack.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/phrasebook': WordFile<'sicBo.phrasebook', typeof phrasebook>;
  }
}
addWords('games/sic-bo/phrasebook', 'sicBo.phrasebook', phrasebook);
