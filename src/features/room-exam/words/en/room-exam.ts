import { addWords, type WordFile } from '../../../../i18n';

export const roomExam = {
  waiting: 'This device is ready. Wait for your supervisor to admit you.',
  admitted: 'You are admitted. The table opens by itself when your supervisor starts the exam.',
  away: 'Each move goes to the school. If the network stops, go on, and do not reload the page. If the device stops, tell your supervisor. The clock does not stop.',
  offline: 'Offline. Your moves are kept. Go on.',
  unsent_one: '1 move is still on this device.',
  unsent_other: '{{count}} moves are still on this device.',
  lost_one: '1 move did not reach the school before the attempt ended, so it does not count.',
  lost_other: '{{count}} moves did not reach the school before the attempt ended, so they do not count.',
  filed: 'The school has your result. Your supervisor will review it.',
  decision: {
    certified: 'Your supervisor has signed this result off. You are certified.',
    expired: 'The certificate from this result has expired.',
    withdrawn: 'The certificate from this result has been withdrawn. Ask your supervisor why.',
    voided: 'Your supervisor has voided this result, so it does not count.',
  },
  sending: {
    title: 'Sending your exam',
    about:
      'Keep this page open. If it stays like this, tell your supervisor. The school waits for {{minutes}} minutes after your time is up.',
  },
  marking: { title: 'Your exam is over', about: 'The school is marking it. Your result will show here in a moment.' },
  elsewhere: {
    title: 'Your exam is on another device',
    about: 'You can go on here if your supervisor allows it. The other device then stops.',
    ask: 'Ask to go on here',
  },
  asking: {
    title: 'Tell your supervisor',
    about:
      'Your supervisor has to allow the swap. Your exam then goes on here, from the last move that the school has.',
  },
  closed: { title: 'This sitting has ended', about: 'You did not start this exam, so there is no result.' },
  deleted: { title: 'Your exam is over', about: 'The school no longer has this result. Ask your supervisor.' },
  refused: {
    title: 'The school did not take your last moves',
    about: 'Tell your supervisor now. If your exam has started, the clock is still running.',
    join: 'Join with a code',
    goOn: 'Go on without those moves',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/room-exam/room-exam': WordFile<'roomExam', typeof roomExam>;
  }
}
addWords('features/room-exam/room-exam', 'roomExam', roomExam);
