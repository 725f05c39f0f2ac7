import { addWords, type WordFile } from '../../../../i18n';

export const roomLog = {
  kind: {
    sittingOpened: 'Opened a sitting of “{{exam}}”.',
    sittingStarted: 'Started “{{exam}}”. Candidates: {{number}}.',
    latecomerAdmitted: 'Admitted a latecomer to “{{exam}}”, and started their clock.',
    tabletSwapped: 'Moved an attempt at “{{exam}}” to another device.',
    attemptEnded: 'Ended an attempt at “{{exam}}”.',
    sittingEnded: 'Ended the sitting of “{{exam}}”. Attempts that were still under way: {{number}}.',
  },
  name: {
    sittingOpened: 'Sitting opened',
    sittingStarted: 'Sitting started',
    latecomerAdmitted: 'Latecomer admitted',
    tabletSwapped: 'Device swapped',
    attemptEnded: 'Attempt ended',
    sittingEnded: 'Sitting ended',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/room-log': WordFile<'schoolLog', typeof roomLog>;
  }
}
addWords('features/school/room-log', 'schoolLog', roomLog);
