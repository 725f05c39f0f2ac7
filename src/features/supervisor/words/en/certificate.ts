import { addWords, type WordFile } from '../../../../i18n';

/** The printed certificate and score sheet. */
export const certificate = {
  leftOut_one: 'This sheet leaves out 1 more slip here. The result’s page in Dragon Head has every slip.',
  leftOut_other: 'This sheet leaves out {{count}} more slips here. The result’s page in Dragon Head has every slip.',
  title: 'Certificate',
  badge: 'Badge {{badge}}',
  score: 'Score {{score}}; pass mark {{passMark}}',
  score_waived: 'Score {{score}} after waivers, {{before}} before; pass mark {{passMark}}',
  dates: 'Passed on {{date}}. Valid through {{expiry}}.',
  proctored: 'Proctored: sat on the supervisor’s device',
  unproctored: 'Unproctored: the result came as a file',
  unproctored_link: 'Unproctored: sat by link, on another device',
  unproctored_lms: 'Unproctored: sat in a learning management system',
  signed: 'Signed off by {{by}} on {{date}}',
  unsigned: 'Not signed off by a supervisor',
  scope:
    'The app tests procedure and rules, not hand skill. This certificate does not replace a live table test, and no regulator or casino endorses it.',
  sheet: 'Score sheet',
  sat_finished: 'Finished on {{date}}, in {{time}} of {{minutes}} minutes',
  'sat_timed-out': 'Ran out of time on {{date}}, after {{minutes}} minutes',
  sat_abandoned: 'Abandoned on {{date}}, after {{time}} of {{minutes}} minutes',
  passed: 'Passed',
  failed: 'Not passed',
  mark: '{{title}} ({{severity}})',
  mark_outright: '{{title}} ({{severity}}; fails the exam outright)',
  failedOn: 'Failed outright on: {{marks, list}}',
  unfinished: 'Not finished: {{count}}. These score nothing.',
  waived: 'Waived: {{reason}}',
  checked: 'Seen: {{label}}',
  unchecked: 'No record was made of: {{label}}',
  notes: 'Notes',
  proves:
    'The result file with the fingerprint below holds every action, and replays to these marks. It cannot prove who held the device, that they had no help, or that the file is not a forgery.',
  foot: 'Fingerprint {{fingerprint}} · {{page}}/{{of}}',
  share: 'Steps right: {{score}}%; pass mark {{passMark}}%',
  share_waived: 'Steps right: {{score}}% after waivers, {{before}}% before; pass mark {{passMark}}%',
  dates_expired: 'Passed on {{date}}. Expired after {{expiry}}.',
  unproctored_mock: 'Unproctored: a mock audition',
  unsigned_issued: 'Never signed off. This pass dates from before a sign-off was required.',
  afterReset:
    'Signed after the PIN was reset with no recovery code, by {{name}} on {{date}}. Check with the supervisor that the signature is theirs.',
  failedSince: 'A later certifying exam was failed on {{date}}.',
  failedSince_abandoned: 'A later certifying exam was abandoned on {{date}}.',
  measured: 'What the app measured',
  seen: 'What the supervisor saw at a live table',
  noLiveTest: 'No live table test was recorded.',
  shown: 'Competences passed: {{names}}',
  covered: 'It covered: {{items}}',
  less: 'This exam covers less than the built-in audition.',
  less_recertification: 'This exam covers less than the built-in recertification.',
  reason: '{{heading}}. {{because}}',
  bearing: {
    awaiting: 'This is not a certificate. The pass is awaiting a supervisor’s sign-off.',
    practice: 'This was a practice exam. It certifies no one.',
    held: 'This is not a certificate. The exam is not the supervisor’s own, and they have not accepted it.',
    voided: 'This result has been voided, and counts for nothing.',
    unchecked: 'This is not a certificate. Its marks cannot be checked.',
    withdrawn: 'The certificate has been withdrawn.',
    failed: 'This result gives no certificate.',
    unplaced: 'This is not a certificate. The supervisor has not yet said whose result it is.',
  },
  certifiedIn: 'is certified in',
  examAndHouse: 'Exam: {{exam}} · House rules: {{house}}',
  typed: 'The exam was sat as “{{typed}}”.',
  dateInDoubt: 'The date of this exam is in doubt, and has not been checked.',
  dated: 'The supervisor set the date of this exam on {{date}}.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/supervisor/certificate': WordFile<'certificate', typeof certificate>;
  }
}
addWords('features/supervisor/certificate', 'certificate', certificate);
