import { addWords, type WordFile } from '../../../../i18n';

export const join = {
  title: 'Join a school',
  noSchool: 'This copy of the app has no school. Scan your instructor’s QR code, or open the address that they show.',
  signsOut: '{{name}} is signed in on this tablet. If someone else joins, {{name}} is signed out.',
  code: {
    title: 'Type your code',
    about: 'Use the class’s code, or your personal code. You need no email address and no password.',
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
    about: 'Your practice on this tablet will be sent to the school, where your instructor sees it.',
    go: 'Join',
    notMe: 'That is not me',
    earlier: 'This tablet has earlier practice (records: {{count, grouped}}). Is it yours?',
    earlier_named: 'This tablet has earlier practice by “{{learner}}” (records: {{count, grouped}}). Is it yours?',
    mine: 'Yes, bring it with me',
    fresh: 'No, start fresh',
  },
  mine: {
    title: 'My school',
    notJoined: 'You have not joined a school on this tablet.',
    welcome: 'You have joined. Your homework will be on the home screen.',
    start: 'Start',
    again: 'Join again',
    plainHttp:
      'This school is on plain http. With no network, only a page that is already open goes on working, so do not close or reload it. To install the app, the school needs HTTPS.',
  },
  sending: {
    title: 'Your practice',
    done: 'The school has all of your finished practice.',
    waiting:
      'Records not sent yet: {{count, grouped}}. They are safe on this tablet, and are sent when the school can take them.',
    refused: 'Records that the school did not take: {{count, grouped}}. They stay on this tablet.',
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
    title: 'Leave',
    about: 'Sign out before someone else uses this tablet. To come back, you need a code.',
    signOut: {
      action: 'Sign out',
      title: 'Sign out of this tablet?',
      warning: 'To come back, you need a code from your instructor. Anything that cannot be sent now is kept for you.',
    },
    forGood: {
      action: 'Leave the school',
      title: 'Leave the school, and practise alone?',
      warning:
        'Your practice stays on this tablet, where anyone can open it. Nothing more is sent. The school keeps what it has.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/join/join': WordFile<'join', typeof join>;
  }
}
addWords('features/join/join', 'join', join);
