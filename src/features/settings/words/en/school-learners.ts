import { addWords, type WordFile } from '../../../../i18n';

export const schoolLearners = {
  signedIn: 'Signed in to the school',
  needsCode: 'Needs a code from the school',
  signOutTitle: 'Sign {{name}} out of the school?',
  signOutWarning: 'They need a code to come back. Anything that cannot be sent now is kept for them.',
  signOut: 'Sign out',
  unsent: 'The school does not have {{count, grouped}} of these records yet. They would be lost.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/settings/school-learners': WordFile<'schoolLearners', typeof schoolLearners>;
  }
}
addWords('features/settings/school-learners', 'schoolLearners', schoolLearners);
