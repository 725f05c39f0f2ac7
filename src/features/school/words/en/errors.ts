import { addWords, type WordFile } from '../../../../i18n';

/** Why the school refused a request, whatever its route. */
export const schoolRefusal = {
  schoolUnreachable: 'The school cannot be reached. Check the network, and that the school is running.',
  schoolDiskFull:
    'The school’s disk is full, so this was not saved there. Ask whoever runs the school to free some space.',
  schoolFailed: 'Something went wrong at the school. Try again in a moment.',
  signedOut: 'You are not signed in. Sign in, and try again.',
  signedOut_learner: 'This device is not signed in to the school. Ask your instructor for a code, and join again.',
  wrongRole: 'Only an administrator may do this.',
  wrongRole_auditor: 'An auditor may only read and export.',
  notYours: 'This belongs to a group that is not yours.',
  notYours_learner: 'This belongs to someone else.',
  notAtSchool: 'The school has no such record. Someone may have deleted it.',
  sittingAnExam: 'This person is sitting an exam now. They can change group once it is over.',
  noRoute: 'The school does not know this request. Reload the page.',
  noSuchGame: 'The school has no game called “{{name}}”.',
  otherOrigin: 'The school takes changes only from its own pages. Behind a proxy, it must be started with --origin.',
  bodyTooLarge: 'This is too much to send at once. The limit is {{kilobytes, grouped}} kB.',
  bodyNotJson: 'The request’s body is not JSON.',
  nulInText: 'The text has a NUL character in it. Type it again.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/errors': WordFile<'refusal', typeof schoolRefusal>;
  }
}
addWords('features/school/errors', 'refusal', schoolRefusal);
