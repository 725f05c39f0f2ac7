import { addWords, type WordFile } from '../../../../i18n';

export const homeworkLog = {
  kind: {
    housePublished: 'Published the house “{{house}}”.',
    houseRevised: 'Published revision {{revision}} of the house “{{house}}”.',
    houseRemoved: 'Removed the house “{{house}}”.',
    houseChosen: 'Chose the house “{{house}}” for the group.',
    homeworkMoved: 'Moved homework from {{from}} to {{due}}.',
    homeworkTakenBack: 'Took back the homework that was due on {{due}}.',
    planTakenBack: 'Took back a three-week plan.',
  },
  name: {
    housePublished: 'House published',
    houseRevised: 'House revised',
    houseRemoved: 'House removed',
    houseChosen: 'House chosen',
    homeworkMoved: 'Due date changed',
    homeworkTakenBack: 'Homework taken back',
    planTakenBack: 'Plan taken back',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/homework-log': WordFile<'schoolLog', typeof homeworkLog>;
  }
}
addWords('features/school/homework-log', 'schoolLog', homeworkLog);
