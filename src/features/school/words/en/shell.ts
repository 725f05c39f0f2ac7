import { addWords, type WordFile } from '../../../../i18n';

/** The frame around the staff's pages. */
export const school = {
  tab: {
    class: 'Class',
    homework: 'Homework',
    roster: 'Roster',
    exams: 'Exams',
    results: 'Results',
    observed: 'Observed',
    manage: 'School',
  },
  group: 'Group',
  person: {
    tabs: 'About this person',
    person: 'Exams and details',
    learner: 'Practice',
    devices: 'Codes and devices',
    'person-data': 'Export or erase',
  },
  everyGroup: 'All groups',
  signedInAs: 'Signed in as {{name}} ({{role}}).',
  role: { administrator: 'Administrator', supervisor: 'Supervisor', auditor: 'Auditor' },
  noGroup: {
    title: 'Start with a group',
    administrator: 'A group is one class, or one team of dealers. Make one, and your learners can join it.',
    supervisor: 'You have no group yet. Make one, or ask an administrator to give you one.',
    auditor: 'The school has no groups yet.',
    make: 'Make a group',
  },
  backups: {
    title: 'Backups',
    how: 'The school makes no backups by itself. Run this command often, on the school’s computer. The school can stay running.',
    about:
      'If you start the school with --data or DATABASE_URL, use the same here. Keep the file private, on another disk. It holds everyone’s records and the key that signs certificates.',
  },
  place: {
    groups: { name: 'Groups', about: 'Classes and teams, and how learners join them.' },
    staff: { name: 'Staff', about: 'Administrators, supervisors and auditors.' },
    houses: { name: 'Houses', about: 'The rules that this school teaches.' },
    expiring: { name: 'Expiring certificates', about: 'Who needs a new exam in 30, 60 or 90 days.' },
    'move-in': { name: 'Move records in', about: 'Bring a roster, exams and results from a backup.' },
    log: { name: 'Log', about: 'Every sign-off, waiver, deletion and change of role.' },
    account: { name: 'Your account', about: 'Change your password, or sign out.' },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/shell': WordFile<'school', typeof school>;
  }
}
addWords('features/school/shell', 'school', school);
