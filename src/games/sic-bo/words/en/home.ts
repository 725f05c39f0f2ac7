import { addWords, type WordFile } from '../../../../i18n';

/** The words that are shown before Sic Bo loads. A key under `says` replaces the shared key of that name. */
export const home = {
  game: {
    'sic-bo': {
      name: 'Sic Bo',
      pitch: 'Learn to deal Sic Bo, from the shake to the last pay. Every slip is caught, explained and scored.',
      note: 'Odds and limits differ from one casino to the next, so check these against your own house’s layout.',
      house: { macau: 'Macau table', online: 'Online table' },
      page: { player: { name: 'The player’s side', about: 'Learn the layout by betting on it, with play chips' } },
      says: {
        place: { rules: { about: 'Look up a rule or a word, or check a throw' } },
        choice: {
          extent: {
            point: { name: 'Winners only', about: 'Point out the winning spots, with the lights off.' },
            deal: { name: 'Up to the result', about: 'Shake, run the betting, and key in the dice.' },
            full: { name: 'Full round', about: 'Then take the losers and pay the winners.' },
          },
        },
        card: { linkAbout: 'It opens the same dice and bets on any device.' },
        nudge: {
          guided: { reason: 'That is how it goes. Now take the table yourself, with a coach beside you.' },
          practice: { reason: 'You are ready to deal without the coach.' },
        },
      },
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/home': WordFile<'', typeof home>;
  }
}
addWords('games/sic-bo/home', '', home);
