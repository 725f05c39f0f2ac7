import { addWords, type WordFile } from '../../../../i18n';

export const schoolHouses = {
  title: 'The school’s houses',
  ofGroup: 'Houses of {{group}}',
  ofGroupAbout: 'Each learner’s device gets these houses, and homework is dealt in them.',
  usual: '{{name}} (the default)',
  publish: 'Publish a house',
  publishAbout:
    'Choose a built-in house, one that you made in this browser, or a house file. The school checks it with the game’s rules.',
  house: 'House',
  revision: 'Revision',
  groups: 'Groups',
  actions: 'Actions',
  from: {
    file: '{{name}} (from the file)',
    own: '{{name}} (in this browser)',
    builtIn: '{{name}} (built in)',
  },
  as: 'Publish it as',
  asNew: 'A new house',
  asRevision: 'Revision {{revision}} of {{name}}',
  useFor: 'Use it for {{group}}',
  publishNow: 'Publish',
  published: '{{name}} is published.',
  openFile: 'Open a house file',
  editor: 'Make or edit a house',
  otherGroups: 'Other supervisors’ groups',
  view: 'View',
  remove: 'Remove',
  removeTitle: 'Remove {{name}}?',
  removeWarning: 'No group can choose it after this. Copies on devices stay.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/houses': WordFile<'schoolHouses', typeof schoolHouses>;
  }
}
addWords('features/school/houses', 'schoolHouses', schoolHouses);
