import { addWords, type WordFile } from '../../../../i18n';

export const homeworkRefusal = {
  stale_homework: 'Someone else has just changed this, so your change was not saved. Look it over, and try again.',
  dueInPast: 'That day is past. Choose today, or a later day.',
  dueTooLate: 'Homework must be due within a year.',
  badTimeZone: 'The school does not know this device’s time zone.',
  taskNotInHouse: 'Some of this work does not exist in the group’s house, {{house}}.',
  guidedHasNoScore: 'A least score needs rounds with no coach.',
  notInThisGroup: 'One of these people is not in this group. Reload the page.',
  tooMuchHomework: 'A group can have {{most, grouped}} pieces of homework. Take some old ones back.',
  noBuiltInHouse: 'The game has no such built-in house. It has {{allowed, list}}.',
  houseOfOthers: 'Another supervisor’s group deals in this house. Publish yours as a new house.',
  houseNameTaken: 'Another of the school’s houses is called “{{name}}”.',
  houseInUse: 'A group still deals in this house. Give it another house first.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/homework-errors': WordFile<'refusal', typeof homeworkRefusal>;
  }
}
addWords('features/school/homework-errors', 'refusal', homeworkRefusal);
