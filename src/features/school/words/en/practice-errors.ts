import { addWords, type WordFile } from '../../../../i18n';

/** Why the school refused a record of practice, or a request about the class. */
export const practiceRefusal = {
  practiceUnfinished: 'This round or exercise does not reach its end when the school replays it.',
  practiceNotInCourse: 'The school’s course does not have this exercise. Reload the page to get the latest version.',
  practiceUnreadable: 'This practice result is damaged, or comes from a newer version than the school’s.',
  practiceNotJudged: 'The school could not replay this record.',
  noReplay: 'The school has only the outcome of this work, so there is nothing to replay.',
  roomRoundUnderWay: 'This class already has a round. End that one first.',
  noSuchExtent: 'This game has no round of that length.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/practice-errors': WordFile<'refusal', typeof practiceRefusal>;
  }
}
addWords('features/school/practice-errors', 'refusal', practiceRefusal);
