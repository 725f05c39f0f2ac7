import { addWords, type WordFile } from '../../../../i18n';

/** The words for the PIN, its recovery, the exam lock, and resuming an attempt from a link. */
export const access = {
  about: 'The PIN guards the supervisor’s screens and the way out of an exam. It is not encryption.',
  idle: 'These screens lock themselves after {{minutes}} minutes with no touch.',
  change: 'Change the PIN',
  lock: 'Lock and leave',
  cancel: 'Cancel',
  who: 'Your name',
  enter: {
    title: 'Supervisor’s PIN',
    label: 'PIN',
    submit: 'Unlock',
    lost: 'Forgot the PIN',
    wait: 'There were too many wrong tries. Wait before you try again.',
    requested: '{{name}} asked to reset the PIN on {{date}}. The right PIN cancels that request.',
  },
  choose: {
    title: 'Choose a PIN',
    fresh: 'New PIN, 4 to 8 digits',
    again: 'The same again',
    submit: 'Set PIN',
  },
  code: {
    title: 'Recovery code',
    keep: 'Write this code down now, and keep it away from the device. You need it if you forget the PIN. It is not shown again.',
    replaces: 'It takes the place of your old code.',
    written: 'I have written it down',
    make: 'Make a recovery code',
    makeAbout: 'Your PIN has no recovery code. Without one, a forgotten PIN takes a day to reset.',
    renew: 'Make a new code',
    renewAbout:
      'If your recovery code is lost, or someone has seen it, make a new one. The old one then stops working.',
  },
  recover: {
    title: 'Type your recovery code',
    about: 'It has 12 letters and digits. It was shown when the PIN was chosen, or when you last made a code.',
    submit: 'Go on',
    lost: 'I do not have the code',
  },
  reset: {
    title: 'Choose a new PIN',
    about: 'No record is lost. The reset is logged with your name and the time.',
  },
  lost: {
    title: 'Reset the PIN without a code',
    noCode: 'This PIN has no recovery code, so it can be reset only by waiting.',
    wait: 'First you wait {{hours}} hours. Then you leave this page open for {{minutes}} minutes.',
    kept: 'No record is lost.',
    stamp:
      'Every result signed on this device after the reset will say that the PIN was reset without the code, by whom and when. Its certificate will say so too.',
    told: 'If anyone gives the right PIN before then, the request is cancelled, and they are told who made it.',
    submit: 'Start the wait',
  },
  waiting: {
    title: 'Waiting to reset the PIN',
    comeBack: 'Come back to this page after {{date}}. Then leave it open for {{minutes}} minutes.',
    stay: 'Leave this page open, with the screen on. If you close it, this wait starts again.',
    left: 'Time left',
  },
  fault: {
    wrong: { pin: 'That is not the PIN.', code: 'That is not the recovery code.' },
    short: 'Use 4 to 8 digits.',
    differ: 'The two PINs differ.',
    noName: 'Give your name.',
    notKept: 'This browser did not save the change. Free some space, or leave private browsing, and try again.',
  },
  log: {
    title: 'PIN resets',
    never: 'The PIN has never been reset.',
    reset: 'The PIN was reset by {{name}} on {{date}}.',
    unproven:
      'The PIN was reset by {{name}} on {{date}}, without the recovery code. Everything signed since then says so.',
    cancelled: '{{name}} asked on {{date}} to reset the PIN without the recovery code. The request was cancelled.',
    seen: 'Noted',
  },
  backup: {
    locked: 'A backup holds the supervisor’s records, so it takes the PIN.',
    pinFirst: 'This backup holds a supervisor’s records. Nothing is restored until you choose a PIN to guard them.',
  },
  underWay: {
    title: 'An exam is under way',
    about: 'A proctored exam is open in another tab. This tab is locked until that exam has been handed back.',
    here: 'Move the exam to this tab',
  },
  notOpened: {
    title: 'The exam did not open',
    about: 'Check the connection, then reload. If it still does not open, call your supervisor.',
    leave: 'Leave with the PIN',
  },
  resume: {
    title: 'Not finished on this device',
    began: 'This attempt began on {{date}}.',
    goOn: 'Go on as {{name}}',
    others: 'If you are someone else, give your own name at the bottom of this page to begin your own attempt.',
    ownLink: 'This link is for that person only. If you are someone else, ask for your own link.',
    sameName: 'The name or badge that you typed already has an attempt. It has to end before another can begin.',
    someoneElse: 'I am someone else',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/pin/pin': WordFile<'access', typeof access>;
  }
}
addWords('features/pin/pin', 'access', access);
