import { addWords, type WordFile } from '../../../../i18n';

/** Why the school refused something at an exam in a room. */
export const roomRefusal = {
  sittingOpen: 'This group already has an open sitting, of “{{name}}”. End that one first.',
  sittingEnded: 'This sitting has ended.',
  sittingStarted: 'This exam has already started.',
  nobodyAdmitted: 'Admit at least one person first.',
  noTabletWaiting: 'Only someone whose device is at the waiting screen can be admitted.',
  noSwapAsked: 'That device is not asking to take over.',
  attemptNotRunning: 'This attempt is not under way.',
  moveChanged: 'The school already has a different move here. A move cannot be changed.',
  moveOutOfTurn: 'A move is for an item that is over, or that has not begun.',
  moveAfterTime: 'A move was made after the time was up.',
  moveAheadOfClock: 'This device’s time is ahead of the school’s clock. It will try again.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/room-errors': WordFile<'refusal', typeof roomRefusal>;
  }
}
addWords('features/school/room-errors', 'refusal', roomRefusal);
