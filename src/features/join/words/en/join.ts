import { addWords, type WordFile } from '../../../../i18n';

export const join = {
  title: 'Join a school',
  noSchool: 'This copy of the app has no school. Scan your instructor’s QR code, or open the address that they show.',
  signsOut: '{{name}} is signed in on this device. If someone else joins, {{name}} is signed out.',
  code: {
    title: 'Type your code',
    about: 'Use the group’s code, or your personal code. You need no email address and no password.',
    label: 'Code',
    go: 'Continue',
    staff: 'I am an instructor',
  },
  ask: {
    name: 'Your full name',
    badge: 'Badge number (optional)',
    language: 'Your language',
    go: 'Ask to join',
  },
  waiting: {
    title: 'Waiting for your instructor',
    about:
      '{{name}}, you have asked to join {{group}}. Keep this page open. It goes on by itself when you are admitted.',
    cancel: 'Take back my request',
  },
  refused: {
    title: 'You were not admitted',
    about: 'Speak to your instructor. You can then ask again.',
    again: 'Start again',
  },
  enter: {
    title: 'Welcome, {{name}}',
    about: 'Your practice on this device will be sent to the school, where your instructor sees it.',
    go: 'Join',
    notMe: 'That is not me',
    earlier: 'This device has earlier practice (records: {{count, grouped}}). Is it yours?',
    earlier_named: 'This device has earlier practice by “{{learner}}” (records: {{count, grouped}}). Is it yours?',
    mine: 'Yes, bring it with me',
    fresh: 'No, start fresh',
  },
  mine: {
    notJoined: 'You have not joined a school on this device.',
    welcome: 'You have joined. Your homework will be on the home screen.',
    start: 'Start',
    again: 'Join again',
    plainHttp:
      'Keep this page open, and you can practise with no Wi-Fi. If you close or reload it, you need the school’s Wi-Fi to open it again. The app can be installed only if the school uses HTTPS.',
  },
  sending: {
    title: 'Your practice',
    done: 'The school has all of your finished practice.',
    waiting:
      'Records not sent yet: {{count, grouped}}. They are safe on this device, and are sent when the school can take them.',
    refused: 'Records that the school did not take: {{count, grouped}}. They stay on this device.',
    reason: '{{reason}} ({{count, grouped}})',
    unknown: 'The school gave the reason “{{code}}”.',
    export: 'Save what the school has about me',
    now: 'Send now',
  },
  bring: {
    title: 'Did you practise somewhere else?',
    about:
      'If you used the app at another address, open it there. In Settings, save a backup. Then choose that file here.',
    choose: 'Choose a backup file',
    who: 'Which learner in this file is you? Only their practice is added.',
    learner: '{{name}} (records: {{count, grouped}})',
    none: 'This file has no practice that can become yours.',
    done: 'Records added: {{count, grouped}}.',
  },
  leave: {
    alone: 'Practise without the school',
    title: 'Leave',
    about: 'Sign out before someone else uses this device. To come back, you need a code.',
    signOut: {
      action: 'Sign out',
      title: 'Sign out of this device?',
      warning: 'To come back, you need a code from your instructor. Anything that cannot be sent now is kept for you.',
    },
    forGood: {
      action: 'Leave the school',
      title: 'Leave the school, and practise alone?',
      warning:
        'Your practice stays on this device, where anyone can open it. Nothing more is sent. The school keeps what it has.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/join/join': WordFile<'join', typeof join>;
  }
}
addWords('features/join/join', 'join', join);
