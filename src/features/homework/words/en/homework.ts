import { addWords, type WordFile } from '../../../../i18n';

export const homework = {
  mySchool: 'My school',
  account: 'Account',
  title: 'Homework',
  none: 'You have no homework.',
  notJoined: 'Join a school to get homework.',
  join: 'Join a school',
  lesson: 'Lesson',
  due: 'Due {{day}}',
  count: '{{have}} of {{need}} done',
  parts: '{{have}} of {{need}} parts done',
  score: 'Score {{score}} of 100',
  right: '{{score}}% right',
  week: 'Week {{week}}',
  planDay: 'Week {{week}}, day {{day}}',
  daysDone: '{{have}} of {{need}} days done',
  finished: 'Finished homework ({{number}})',
  andMore: '{{title}} + {{more}} more',
  nothingLeft: 'Not in the group’s present house',
  state: { done: 'Done', begun: 'Begun', notBegun: 'Not begun', late: 'Late' },
  task: {
    drill: 'Drill: {{name}}',
    rounds_one: '1 round',
    rounds_other: '{{count}} rounds',
    shift: 'A shift of {{minutes}} minutes',
    withTerms: '{{title}} ({{terms, list}})',
  },
  terms: {
    guided: 'With the coach',
    practice: 'No coach',
    realChips: 'Real chips',
    least: 'Score of {{least}} or more',
  },
  ended: {
    done: 'This homework is done.',
    part: 'Homework: {{have}} of {{need}} parts done.',
    soFar: 'This counts for your homework: {{have}} of {{need}} done.',
    missed: 'This does not count for your homework.',
    next: 'Next: {{title}}',
    noMoreToday: 'Nothing more is due today.',
    noMore: 'You have done all of your homework.',
    goOn: 'Go on with homework',
  },
  sync: {
    sent: 'Up to date with the school',
    sending: 'Sending your work to the school…',
    kept: 'Your work is kept here, and will be sent later',
    offline: 'Not connected. Nothing is waiting to be sent',
    refused: 'The school did not take some of your work',
    signedOut: 'You are signed out of the school',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/homework/homework': WordFile<'homework', typeof homework>;
  }
}
addWords('features/homework/homework', 'homework', homework);
