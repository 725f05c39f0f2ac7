/** Why an exam or a result was refused. These join the other refusals when certifying loads. */
export const certifyRefusal = {
  emptyExam: 'The exam has nothing in it. Ask for at least one round or item.',
  noBanking: 'This house does not let players bank, so the exam cannot have a player-banked round.',
  noRoomForIncident:
    'No round of this exam has room for the incident “{{incident}}”. Add a round that suits it, or leave it out.',
  noTopics: 'Choose at least one topic that this house uses, or ask for no quick items.',
  fingerprint: 'Its fingerprint does not match: the file has changed since the exam ended.',
  scoreUnearned: 'Its score or its pass does not follow from its marks, which give {{earned}}.',
  marksUnearned: 'Its marks do not follow from its actions. It states {{stated}}; replayed, it scores {{earned}}.',
  workbook: 'This is a workbook, not CSV. Save it as “CSV UTF-8”, or copy its cells and paste them here.',
  openQuote: 'A quotation mark on line {{line}} is never closed.',
  noPeople: 'There are no people in it.',
  tooManyRows: 'It has more than {{most}} rows, which is the limit.',
  noResult: 'That result is not on this device, or cannot be read.',
  noPerson: 'That person is not on the roster.',
  notOnDevice: 'That exam is not on this device.',
  recordsNotKept: 'This browser is not keeping records. Leave private browsing, or allow storage for this site.',
  recordsNotKept_full: 'This device is out of space, so nothing was saved. Free some, and try again.',
  overTime: 'It took longer than the exam allows.',
};
