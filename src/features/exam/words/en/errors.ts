import { addWords, type WordFile } from '../../../../i18n';

/** Why an exam or a result was refused. These are added to the other input errors when an exam screen loads. */
export const certifyRefusal = {
  emptyExam: 'The exam has nothing in it. Ask for at least one round or item.',
  'noEpisode_box-change':
    'This house does not count the rack when the drop box is changed. Under Parts of a shift, clear Changing the drop box.',
  noEpisode: 'This house’s decks come checked and shuffled. Under Parts of a shift, clear Checking the deck.',
  noBanking: 'This house does not let players bank, so the exam cannot have a player-banked round.',
  noRoomForIncident:
    'No round of this exam has room for the incident “{{incident}}”. Add a round that suits it, or leave it out.',
  noTopics: 'Choose at least one topic that this house uses, or ask for no quick items.',
  fingerprint: 'Its fingerprint does not match: the file has changed since the exam ended.',
  scoreUnearned: 'Its score or its pass does not follow from its marks, which give {{earned}}.',
  marksUnearned: 'Its marks do not follow from its actions. It states {{stated}}; replayed, it scores {{earned}}.',
  oldWorkbook:
    'This is an old Excel file (.xls), or a workbook with a password. Save it as .xlsx with no password, or as “CSV UTF-8”.',
  badWorkbook: 'This file is damaged, or it is not an Excel workbook. Save the list again as .xlsx or as “CSV UTF-8”.',
  hugeWorkbook:
    'When it is unpacked, this workbook is larger than the limit of {{megabytes}} MB. Copy the list into a new workbook.',
  manyParts:
    'This workbook has more than {{most, grouped}} parts, which is the limit. Copy the list into a new workbook.',
  manySheets: 'This workbook has more than {{most}} sheets, which is the limit. Copy the list into a new workbook.',
  manyCells:
    'The sheets of this workbook cover more than {{most, grouped}} cells, which is the limit. Copy the list into a new workbook.',
  notList: 'This file is not CSV text or an Excel workbook. Save the list as .xlsx or as “CSV UTF-8”.',
  wrongEncoding: 'This file cannot be read as {{encoding}}. Choose another encoding.',
  tooManyLines: 'The file has more than {{most, grouped}} lines, counting the empty ones. That is the limit.',
  openQuote: 'A quotation mark on line {{row}} is never closed.',
  longRow: 'Line {{row}} has more than {{most}} characters, which is the limit.',
  noPeople: 'There are no people in it.',
  tooManyRows: 'It has more than {{most}} rows, which is the limit.',
  unknownSubject: 'It is of a game that this version does not have: {{game}}.',
  noResult: 'That result is not on this device, or cannot be read.',
  noPerson: 'That person is not on the roster.',
  notOnDevice: 'That exam is not on this device.',
  recordsNotKept: 'This browser is not keeping records. Leave private browsing, or allow storage for this site.',
  recordsNotKept_full: 'This device is out of space, so nothing was saved. Free some, and try again.',
  brokenLink_exam: 'This exam’s link has been cut short or changed. Ask for it again.',
  hugeLink_exam: 'This link holds far more than any exam does.',
  sittingNotKept: 'This browser is not letting the exam be saved. Free some space, or leave private browsing.',
  noLms: 'No learning system answered. Upload this package to one as SCORM 1.2, and open it from there.',
  noPackage: 'The app’s own files could not be read. Go online, reload, and try again.',
  overTime: 'It took longer than the exam allows.',
  noReason: 'Give a reason. It goes on the record.',
  sealed: 'This result is part of a certificate. To change it, withdraw the certificate first.',
  notSignable: 'A result that is held or voided cannot be signed off.',
  otherBookmark: 'Your saved attempt does not fit this exam.',
  stale:
    'This result has just been changed in another tab, or by another supervisor. Look it over again, and then sign.',
  stale_exam:
    'This exam has been changed in another tab, or by another supervisor, so nothing was saved. Open it again from the list of exams.',
  stale_person:
    'This person has just been changed in another tab, or by another supervisor, so nothing was saved. Look again.',
  unlikelyDay: 'Give a day from 2026 up to today. If today’s date on this device is wrong, set it first.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/exam/errors': WordFile<'refusal', typeof certifyRefusal>;
  }
}
addWords('features/exam/errors', 'refusal', certifyRefusal);
