import { addWords, type WordFile } from '../../../../i18n';

/** Whose a result is, its date and its history, and merging two people. */
export const records = {
  place: {
    title: 'Whose result is this?',
    on: 'File it under {{who}}',
    other: 'Choose someone else',
    add: 'File it under a new person',
    login: '{{name}}, username {{login}}',
    about:
      'It was sat as “{{typed}}”, and the roster does not show for certain who that is. It changes no one’s status until you choose.',
  },
  date: {
    title: 'Date of the exam',
    check: 'Check the date',
    plain: 'It was sat on {{date}}. A pass is valid from that day.',
    future:
      'It is dated {{date}}, which is in the future. A clock was wrong then, or this device’s clock is wrong now.',
    ancient: 'It is dated {{date}}, before this app existed. The device’s clock was wrong.',
    claimed:
      'The result says {{claimed}}, but it was filed on {{date}}. One of the two clocks was wrong. For now it counts from {{date}}.',
    order:
      'It is dated {{date}}. That does not fit the order in which this person sat their exams, so a clock was wrong for this exam or another.',
    label: 'The day on which it was really sat',
    confirm: 'This date is right',
    save: 'Save this date',
    correct: 'Correct the date',
    clock: 'This device says that today is {{today}}. If that is wrong, set its date before you give or sign an exam.',
  },
  lateWaivers:
    'The waivers were changed on another device, which had not seen this sign-off. That change is in the history, and does not count while the sign-off stands.',
  history: {
    title: 'History of this result',
    undated: 'No date was kept',
    placed: 'Filed under {{who}}.',
    placed_gone: 'Filed under someone who has since been deleted.',
    dated: 'The date of the exam was set to {{date}}.',
    ticked: 'Ticked: {{point}}.',
    ticked_off: 'Tick removed: {{point}}.',
    noted: 'Notes: {{text}}',
    waived: 'Waived “{{title}}”: {{reason}}',
    waived_off: '“{{title}}” counts again.',
    signed: 'Signed off by {{name}}.',
    unsigned: 'That change undid a sign-off.',
    accepted: 'The result was accepted.',
    voided: 'Voided: {{reason}}',
    restored: 'The result counts again.',
    withdrawn: 'Certificate withdrawn: {{reason}}',
    kept: 'The earlier certificate was left standing.',
  },
  merge: {
    title: 'Is this person on the roster twice?',
    about: 'You can merge the other line into this one. No result is lost, and you can separate them again.',
    choose: 'Merge someone into this person',
    confirm: 'Are these two the same person?',
    warning: '{{who}} will leave the roster. Their results ({{count}}) will count for {{to}}.',
    go: 'Merge',
    merged: 'Merged into this person: {{who}}',
    separate: 'Separate them again',
    shared: '{{name}} has this badge too. If they are two people, give one of them another badge.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/supervisor/records': WordFile<'records', typeof records>;
  }
}
addWords('features/supervisor/records', 'records', records);
