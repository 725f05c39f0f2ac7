import { addWords, type WordFile } from '../../../../i18n';

/** What the home screen says of the learner and the device. */
export const device = {
  settings: 'Settings',
  learners: 'Learners',
  learnerIs: '{{name}}: change learner',
  unnamed: 'Unnamed learner',
  translated: 'The Korean and Chinese are model-translated, and no native speaker has checked them.',
  atRisk: 'This browser may clear your records.',
  backUp: 'Back up',
  update: {
    ready: 'A new version is ready.',
    take: 'Update now',
    otherPages: 'First close Dragon Head’s other tabs and windows.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/settings/device': WordFile<'device', typeof device>;
  }
}
addWords('features/settings/device', 'device', device);
