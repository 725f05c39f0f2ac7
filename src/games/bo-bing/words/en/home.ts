import { addWords, type WordFile } from '../../../../i18n';

/** The words that are shown before Bo Bing loads. A key under `says` replaces the shared key of that name. */
export const home = {
  game: {
    'bo-bing': {
      name: 'Bo Bing',
      pitch: 'Learn to referee Xiamen’s mooncake dice game. Every slip is caught, explained and scored.',
      note: 'Customs differ from one table to the next, so agree on the rules before a real game.',
      house: {
        traditional: 'Traditional',
        'old-custom': 'Old custom',
        tournament: 'Tournament',
        final: 'Tournament final',
      },
      says: {
        roundNumber: 'Game {{number}}',
        home: {
          deal: 'Referee a game',
          start: 'Start refereeing',
          start_watch: 'Watch a game',
          past: 'Your games and rounds',
          noneYet: 'The games that you referee will be listed here, each with its scorecard. They stay on this device.',
        },
        place: {
          course: { about: 'Short lessons, each played at the table' },
          rules: { about: 'Look up a rule or a word, or check a throw' },
          houses: { about: 'Traditional, tournament or your own rules' },
        },
        choice: {
          mode: {
            watch: { about: 'See a perfect game, told step by step.' },
            guided: { about: 'You referee, and a coach says what comes next.' },
          },
          extent: {
            short: { name: 'Short game', about: 'The last few prizes, where the hard rulings are.' },
            full: { name: 'Full game', about: 'From the opening throw to the last of 63 prizes.' },
          },
          events: { busy: { about: 'Many in most games.' } },
        },
      },
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/bo-bing/home': WordFile<'', typeof home>;
  }
}
addWords('games/bo-bing/home', '', home);
