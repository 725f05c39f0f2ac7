import { addWords, type WordFile } from '../../../../i18n';

/** The log’s entries about the roster, exams and results. */
export const recordsLog = {
  kind: {
    signedOff: 'Signed off a result of “{{exam}}” ({{result}}).',
    resultImported: 'Imported a result of “{{exam}}” ({{result}}) from a file.',
    pdfSealed: 'Saved a sealed PDF of the certificate for “{{exam}}” ({{result}}).',
    signOffUndone: 'Changed a result of “{{exam}}” ({{result}}), which undid its sign-off.',
    waived: 'Waived a mark in a result of “{{exam}}” ({{result}}). The result’s history has the reason.',
    waiverUndone: 'Counted a waived mark again, in a result of “{{exam}}” ({{result}}).',
    resultPlaced: 'Filed a result of “{{exam}}” ({{result}}) under this person.',
    resultDated: 'Changed the date of a result of “{{exam}}” ({{result}}) from {{from}} to {{to}}.',
    'result-accepted': 'Accepted a held result of “{{exam}}” ({{result}}).',
    'result-voided': 'Voided a result of “{{exam}}” ({{result}}). The result’s history has the reason.',
    'result-restored': 'Counted a voided result of “{{exam}}” ({{result}}) again.',
    'result-withdrawn': 'Withdrew the certificate for “{{exam}}” ({{result}}). The result’s history has the reason.',
    'result-kept': 'Kept an earlier certificate after a fail in “{{exam}}” ({{result}}).',
    'observed-passed': 'Signed off an observed test as passed.',
    'observed-failed': 'Signed off an observed test as not passed.',
    'observed-withdrawn': 'Withdrew an observed test.',
    personMoved: 'Moved this person here from {{from}}.',
    personMoved_in: 'Put this person, who had no group, in this one.',
    personMoved_out: 'Took this person out of {{from}}. They now have no group.',
    personRenamed: 'Changed this person’s name or badge.',
    peopleMerged: 'Merged another line of the roster into this person.',
    peopleSeparated: 'Separated a merged line from this person.',
    examMade: 'Made the exam “{{exam}}”.',
    examChanged: 'Changed the exam “{{exam}}”.',
    examDeleted: 'Deleted the exam “{{exam}}”.',
  },
  name: {
    signedOff: 'Sign-off',
    resultImported: 'Result imported',
    pdfSealed: 'Certificate saved',
    signOffUndone: 'Sign-off undone',
    waived: 'Waiver',
    waiverUndone: 'Waiver undone',
    resultPlaced: 'Result filed',
    resultDated: 'Date corrected',
    'result-accepted': 'Result accepted',
    'result-voided': 'Result voided',
    'result-restored': 'Result restored',
    'result-withdrawn': 'Certificate withdrawn',
    'result-kept': 'Certificate kept',
    'observed-passed': 'Observed pass',
    'observed-failed': 'Observed fail',
    'observed-withdrawn': 'Observed test withdrawn',
    personMoved: 'Change of group',
    personRenamed: 'Name or badge',
    peopleMerged: 'Merge',
    peopleSeparated: 'Merge undone',
    examMade: 'New exam',
    examChanged: 'Exam changed',
    examDeleted: 'Exam deleted',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/records-log': WordFile<'schoolLog', typeof recordsLog>;
  }
}
addWords('features/school/records-log', 'schoolLog', recordsLog);
