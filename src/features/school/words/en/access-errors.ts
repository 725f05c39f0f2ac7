import { addWords, type WordFile } from '../../../../i18n';

/** Why the school refused a sign-in, a code, or a change to an account or a group. */
export const accessRefusal = {
  stale_access: 'Someone has just changed this, so nothing was saved. Look at it again, and then make your change.',
  wrongSignIn: 'The sign-in name or the password is wrong.',
  wrongPassword: 'Your present password is wrong.',
  shortPassword: 'A password needs at least {{min}} characters.',
  tooManyPasswords: 'There have been too many wrong passwords. Try again in {{seconds}} s.',
  tooManyCodes:
    'There have been too many wrong codes on this network. Try again in {{seconds}} s, or scan the QR code.',
  deadLink: 'This link has been used, or has expired. Ask an administrator for a new one.',
  deadLink_setUp: 'This link does not work. Start the school again, and open the whole link that it prints.',
  alreadySetUp: 'The school already has an administrator. Sign in.',
  noSuchAccount: 'No one signs in as “{{name}}”. The administrators are: {{names, list}}.',
  noSuchAccount_none: 'This school has no accounts yet. Start it, and open the link that it prints.',
  accountDisabled: 'This account is disabled. An administrator must enable it first.',
  ownPassword: 'Change your own password on your account’s page.',
  usernameTaken: 'Someone already signs in as “{{username}}”. Choose another sign-in name.',
  lastAdministrator:
    'The school needs an administrator. First make another, and wait until they have chosen a password.',
  notASupervisor: 'Only a supervisor’s account can be given a group.',
  groupNameTaken: 'The school already has a group called “{{name}}”. Choose another name.',
  groupNotEmpty: 'This group still has people in it. Move them to another group first.',
  wrongCode: 'This code does not work. Check each character. If it is right, ask your instructor for a new code.',
  wrongCode_link: 'This code has been used, closed or has expired. Ask your instructor for a new one.',
  otherKindOfCode: 'This is another kind of code. Type it again on the page for joining.',
  tooManyWaiting: '{{max}} people are already waiting to join this group. Tell your instructor.',
  notAdmitted: 'This device has not been admitted. Ask to join again.',
  requestGone: 'A request has just been answered or taken back, so no one was admitted. Look at the list again.',
  badgeOnRoster:
    '{{name}} gave the badge {{badge}}, which someone on the school’s roster has. Admit them as that person, or with no badge.',
  admittedTwice: '{{name}} and someone else are set to be the same person. Change one of them.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/access-errors': WordFile<'refusal', typeof accessRefusal>;
  }
}
addWords('features/school/access-errors', 'refusal', accessRefusal);
