import { addWords, type WordFile } from '../../../../i18n';

/** What a learner on another screen sees when a round is dealt to the whole room. */
export const roomRoundNotice = {
  title: 'Class round',
  open: 'Tap to deal it',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/room-round-notice': WordFile<'roomRoundNotice', typeof roomRoundNotice>;
  }
}
addWords('features/school/room-round-notice', 'roomRoundNotice', roomRoundNotice);
