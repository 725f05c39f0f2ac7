import { addWords, type WordFile } from '../../../../i18n';

export const transferRefusal = {
  moveNothing:
    'This backup has no roster, houses, exams or results. A learner brings their own practice when they join.',
  moveUnreadable: 'The record is damaged, and cannot be read.',
  moveRefused: 'The game’s rules refuse it. Open it on the device to see why.',
  moveTooLarge: 'The record is larger than {{megabytes}} MB.',
  moveOtherGroup: 'The school has this person or record in a group that is not yours.',
  moveBadgeTaken: 'At the school, this badge is {{name}}’s. Correct the name or the badge there, and move in again.',
  moveAmbiguous: 'Several people have this name. Give each their badge on the school’s roster, and move in again.',
  moveDiffers:
    'The school has this record, and keeps its own review of it. Open it, and repeat what was done on the device.',
  moveOwnRecord: 'It is your own record. Ask another supervisor to move it in.',
  moveWithdrawn: 'The school has withdrawn the certificate for this attempt.',
  moveFuture: 'The pass is dated in the future. Correct its date on the device, and make a new backup.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/transfer-errors': WordFile<'refusal', typeof transferRefusal>;
  }
}
addWords('features/school/transfer-errors', 'refusal', transferRefusal);
