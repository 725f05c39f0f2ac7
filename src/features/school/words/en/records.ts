import { addWords, type WordFile } from '../../../../i18n';

/** What the supervisor’s pages say at a school. */
export const schoolRecords = {
  language: 'Language',
  placement: 'Group and language',
  noGroup: 'No group',
  addTo: 'Add to this group',
  filedIn: 'If you import the result of someone new, they are added to {{name}}.',
  signAs: 'Sign off as {{name}}',
  satHere: 'It was sat under supervision.',
  linkFor: 'Who the link is for',
  onlyHere: 'This link works only on this computer. For other devices, start the school with --lan.',
  proofAdvice: 'When it matters, give the exam in a room. Whatever arrives as a file is called unproctored.',
  proofAdvice_watched: 'This exam was proctored. The supervisor who watched it vouches for those two things.',
  proofSigned: 'The school signs each certificate that it issues, so any later change to a certificate shows.',
  deleteWarning:
    'Their results ({{count}}), certificates, observed tests and practice go too, and their devices are signed out. Only a backup of the school can bring them back.',
  empty: {
    title: 'No one is here yet',
    about: 'Show the class its code, and each learner who joins gets a line here. You can also import a list first.',
    join: 'Let learners join',
  },
  room: {
    title: 'In a room',
    about: 'Proctored: everyone starts at once on their own device, while you watch.',
    give: 'Give in a room',
    otherWays: 'Link or SCORM',
    list: 'Exams in a room',
  },
  expiring: {
    period: {
      '30': 'In the next 30 days',
      '60': 'In 31 to 60 days',
      '90': 'In 61 to 90 days',
      expired: 'Already expired',
    },
    none: 'No one.',
    daysLeft: 'Days left',
    when: 'Period',
    left_zero: 'Today is the last day',
    left_one: '1 day left',
    left_other: '{{count}} days left',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/records': WordFile<'schoolRecords', typeof schoolRecords>;
  }
}
addWords('features/school/records', 'schoolRecords', schoolRecords);
