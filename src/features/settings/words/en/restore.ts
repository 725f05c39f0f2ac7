import { addWords, type WordFile } from '../../../../i18n';

/** The preview of a restore, its questions, and undoing it. */
export const restore = {
  title: 'Check this restore',
  about: 'Nothing has been changed yet. Everything that is on this device will stay.',
  go: 'Restore',
  cancel: 'Cancel',
  more: 'Show more ({{shown, grouped}} of {{all, grouped}})',
  reading: 'Reading the file. Keep this page open…',
  saving: 'Saving the records. Keep this page open…',
  progress: 'Progress of the restore',
  nothingNew: 'Everything in that file is already here.',
  done: 'The backup has been restored.',
  badged: '{{name}} (badge {{badge}})',
  will: {
    added: 'This will add: {{records, list}}.',
    advanced: 'This will bring up to date: {{records, list}}.',
    both: 'These are different here and in the file, so both will be kept: {{records, list}}.',
    choices: 'Choices that have not been made here, such as a learner’s language or house, will be filled in.',
  },
  did: {
    added: 'Added: {{records, list}}.',
    advanced: 'Brought up to date: {{records, list}}.',
    both: 'Different here and in the file, so both are kept: {{records, list}}.',
  },
  store: {
    learners_one: '{{count}} learner',
    learners_other: '{{count}} learners',
    rounds_one: '{{count}} round',
    rounds_other: '{{count}} rounds',
    evidence_one: '{{count}} practice result',
    evidence_other: '{{count}} practice results',
    houses_one: '{{count}} house',
    houses_other: '{{count}} houses',
    people_one: '{{count}} person on the roster',
    people_other: '{{count}} people on the roster',
    exams_one: '{{count}} exam',
    exams_other: '{{count}} exams',
    results_one: '{{count}} exam result',
    results_other: '{{count}} exam results',
    reviews_one: '{{count}} review',
    reviews_other: '{{count}} reviews',
    observations_one: '{{count}} observed test',
    observations_other: '{{count}} observed tests',
    sittings_one: '{{count}} exam attempt',
    sittings_other: '{{count}} exam attempts',
  },
  ask: {
    person: 'The file has {{who}}. Is this someone who is already on the roster here?',
    learner: 'The file has a learner called “{{who}}”. Is this the same person as the learner here?',
    merged: '{{who}} was merged in one way here, and in another way in the file. Who is this person?',
    owner:
      'The result of “{{who}}” from {{date}} is filed under one person here, and under another in the file. Whose is it?',
    option: 'Yes, this is {{who}}',
    option_merged: 'This is {{who}}',
    option_owner: '{{who}}',
    option_signed: '{{who}}, signed off',
    someoneElse: 'No, this is a different person',
    someoneElse_merged: 'This is a different person',
    signedNote: 'A sign-off counts only for the person that it was given to.',
  },
  allSame: 'Answer Yes wherever the name is exactly the same ({{count, grouped}})',
  presumed:
    'People with the same name and badge here and in the file: {{count, grouped}}. Each is taken to be one person. Tap to check them.',
  unanswered: 'Questions that still need your answer: {{count, grouped}}.',
  note: {
    person: 'New on the roster: {{who}}.',
    learner: 'New learner: {{who}}.',
    heir: 'The app opens as this learner: {{who}}.',
    renamed: '{{who}} becomes {{to}}.',
    merged: '{{who}} is merged into {{to}}.',
    separated: '{{who}} is no longer merged into {{to}}.',
    copied: 'The file’s “{{who}}” is kept as “{{to}}”, because that name is in use here.',
    moved: 'A result of “{{exam}}” moves from {{who}} to {{to}}.',
    signed: '{{who}}: the result of “{{exam}}” gains a sign-off.',
    unsigned: '{{who}}: the result of “{{exam}}” has to be signed again.',
    withdrawn: '{{who}}: the certificate for “{{exam}}” is withdrawn.',
    voided: '{{who}}: the result of “{{exam}}” is voided.',
    restored: '{{who}}: the result of “{{exam}}” counts again.',
    passed: '{{who}}: a waiver makes the result of “{{exam}}” a pass.',
    failed: '{{who}}: a mark counts again, so the result of “{{exam}}” is a fail.',
    dated: '{{who}}: the date of the result of “{{exam}}” changes.',
    noChoices:
      'This backup is from an earlier version, which did not save languages or chosen houses. Each learner gets the house of their latest round. Check it on the home screen.',
  },
  last: 'Last restore: {{date}}.',
  undo: 'Undo this restore',
  undoWarning:
    'Everything that this restore brought will be taken off this device. Make sure that you still have the backup file.',
  undoNow: 'Undo it now',
  keep: 'Keep the restore',
  undone: 'The restore has been undone.',
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/settings/restore': WordFile<'restore', typeof restore>;
  }
}
addWords('features/settings/restore', 'restore', restore);
