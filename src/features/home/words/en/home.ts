import { addWords, type WordFile } from '../../../../i18n';

export const home = {
  places: 'Places',
  morePlaces: 'More',
  morePlacesAbout: 'Mock audition, houses, supervisor',
  game: 'Game',
  learn: 'Start learning',
  deal: 'Deal a round',
  start: 'Start dealing',
  start_watch: 'Watch a round',
  resume: 'Resume your round',
  resumeShift: 'Resume your shift',
  moreOptions: 'More options',
  house: 'House',
  houses: 'Edit or share houses',
  past: 'Your rounds',
  noneYet: 'The rounds that you deal will be listed here, each with its scorecard. They stay on this device.',
  unfinished: 'Unfinished',
  unfinishedShift: 'Unfinished shift',
  tapToResume: 'Tap to resume',
  more: 'Show older rounds',
  damaged_one: 'One stored round cannot be read, and is left out. The others are not affected.',
  damaged_other: '{{count}} stored rounds cannot be read, and are left out. The others are not affected.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/home/home': WordFile<'home', typeof home>;
  }
}
addWords('features/home/home', 'home', home);
