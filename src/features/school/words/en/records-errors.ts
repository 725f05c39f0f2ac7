import { addWords, type WordFile } from '../../../../i18n';

/** Why the school refused a change to its records. */
export const recordsRefusal = {
  ownRecord: 'This record is yours, or has your name. Another supervisor must sign it off or change it.',
  badgeInUse:
    'Someone at the school already has badge {{badge}}, so nothing was saved. If they are in another group, an administrator can move them.',
  mergeJoined:
    '{{name}} has joined with a device, so that line must stay. Open that person’s page, and merge the other line into it.',
  mergeJoined_both:
    'Both have joined with a device, so they cannot be merged. Keep one line, and give the other device a personal code for it. Then delete the other line.',
  dateFixed: 'The school’s own clock dated this exam, so it cannot be given a later date.',
  dateFixed_withdrawn: 'The date of a withdrawn certificate cannot be changed.',
  ownLink: 'Your account is linked to your line on the roster. Only another administrator can change that.',
  noSuchMark: 'This result has no such mark.',
  noGroupYet: 'Make a group first. Everyone on the roster belongs to one.',
  noResult_school: 'The school has no such result. Someone may have deleted it.',
  noObservedTest_school: 'The school has no such observed test. Someone may have deleted it.',
  notOnDevice_school: 'The school has no such exam. Someone may have deleted it.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/records-errors': WordFile<'refusal', typeof recordsRefusal>;
  }
}
addWords('features/school/records-errors', 'refusal', recordsRefusal);
