import { addWords, type WordFile } from '../../../i18n';

/** The buttons that go through what the table shows by itself. */
export const showing = {
  again: 'Show again',
  stepBack: 'Step back',
  speed: { slow: 'Speed: slow', normal: 'Speed: normal', fast: 'Speed: fast' },
};

declare module '../../../i18n' {
  interface WordFiles {
    'play/showing': WordFile<'showing', typeof showing>;
  }
}
addWords('play/showing', 'showing', showing);
