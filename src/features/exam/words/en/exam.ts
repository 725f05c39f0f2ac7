import { addWords, type WordFile } from '../../../../i18n';

export const exam = {
  sitting: {
    supervised: 'Proctored exam',
    link: 'Unproctored exam',
    lms: 'Unproctored exam',
    mock: 'Practice on your own',
  },
  cover: {
    holds: 'What is in it',
    time: 'Time',
    minutes: '{{minutes}} min',
    passMark: 'Pass mark',
    failOn: 'Any one of these marks fails the exam',
    how: 'How it runs',
    noHelp: 'No hints, rules or marks show until the end.',
    noRetry: 'You cannot take a move back. If the floor stops a step, it puts it right and you go on.',
    clock: 'The clock runs even while this page is out of sight.',
    away: 'Every action is saved, so you can reload the page and go on. If you leave, or stay away for {{minutes}} minutes, the exam is abandoned.',
    away_lms: 'Every action is recorded. You can take a break, and go on where you stopped.',
    procedure: 'Read the rules',
    name: 'Your name',
    badge: 'Badge number, if you have one',
    begin: 'Begin the exam',
    purpose: 'Purpose',
    competences: 'Competences to pass',
  },
  chips: {
    label: 'Chips',
    real: { name: 'Real chips', about: 'Real chips: no sum is shown, so the dealer reads every stack.' },
    labels: { name: 'Labels', about: 'Labels, not real chips: every bet shows its sum.' },
    mixed: { about: 'Real chips only in the parts of a shift. Elsewhere every bet shows its sum.' },
  },
  itemOf: '{{item}} of {{of}}',
  timeLeft: 'Time left',
  putRight: 'The floor has put that right. Go on.',
  next: 'Next',
  goOn: 'Go on',
  notSaving: 'The exam is not being saved. Keep this page open.',
  leave: {
    title: 'Leave the exam',
    warning: 'An abandoned exam goes on record, and cannot pass. The clock is still running.',
    stay: 'Stay',
    abandon: 'Abandon the exam',
    pause: 'Take a break',
  },
  elsewhere: {
    title: 'Open in another tab',
    about: 'This exam has gone on in another tab.',
    here: 'Go on here',
  },
  result: {
    passed: 'Passed',
    failed: 'Not passed',
    abandoned: 'Abandoned',
    score: 'Score',
    timedOut: 'Time ran out. Unfinished items score 0.',
    failedOn: 'Failed outright on: {{marks, list}}',
    parts: 'Parts',
    noMarks: 'No marks.',
    unfinished: 'Not finished',
    filed: 'The result is filed. Hand the device back to your supervisor.',
    notFiled: 'The result could not be filed. Save its file for your supervisor.',
    bring: 'Give this result’s file to your supervisor. It shows what was done, but not who did it or with what help.',
    save: 'Save the file',
    share: 'Share the file',
    done: 'Done',
    timedOut_competence: 'Time ran out.',
    means: {
      certifying: 'You are certified once your supervisor has signed this result off.',
      practice: 'This was a practice exam, so it gives no certificate.',
    },
  },
  list: {
    empty: 'No exam has been sat on this device.',
    underWay: 'Under way',
    damaged: 'Stored exams that cannot be read, and are left out: {{number}}. The others are not affected.',
  },
  lms: {
    report: {
      sent: 'The result was sent to your learning system. If it does not appear there, send it again, or open the exam again on this device.',
      sentAgain:
        'The result was sent again. If it still does not appear in your learning system, open the exam again on this device.',
      refused:
        'Your learning system did not take the result. Keep this window open and check your connection. This page will keep trying. If you must leave, open the exam again later on this device.',
      shown: 'This attempt is finished. This window only shows its result, and sends nothing to your learning system.',
      uncounted: 'This practice does not count. Nothing is sent to your learning system.',
    },
    retry: 'Send the result again',
    uncounted: 'This practice does not count.',
    endPractice: 'End the practice',
    why: {
      preview:
        'This is a preview, and it does not count. The questions are different from those in your real exam, and nothing is saved.',
      review:
        'Your learning system opened this exam for review only. You can practise here, but it does not count. For an exam that counts, start a new attempt in your learning system.',
      passed:
        'Your learning system has already recorded a pass for you, and that pass stays. You can practise here, but it does not count. For an exam that counts, start a new attempt in your learning system.',
    },
    changed:
      'This exam has changed since your last attempt, so that attempt cannot be opened. You can begin the new exam, with its full time. It will replace your last attempt.',
    damaged:
      'Your saved attempt is damaged and cannot be opened. You can begin the exam again, with its full time. It will replace your saved attempt.',
    former: {
      about:
        'If only the name of the exam has changed, you can keep your attempt. Type the earlier name exactly. Your supervisor can tell you what it was.',
      name: 'Earlier name of the exam',
      resume: 'Open my attempt',
      wrong: 'Your attempt does not fit that name. Check the spelling. If it is right, more than the name has changed.',
    },
    stray: {
      title: 'An earlier pass is on this device',
      about:
        'That pass is not part of this attempt. If your learning system never received it, save its file before you begin, and give the file to your supervisor.',
    },
    capped: 'Your learning system shows {{score}}, so that it does not count this as a pass.',
    summarised:
      'Your learning system had no room for every action before your break. The score stands, but no file can prove it.',
    paused: 'Saved',
    pausedAbout: 'Close this window. Open the exam again from your learning system to go on.',
  },
  purpose: {
    certifying: 'Certifying',
    practice: 'Practice',
  },
  rule: {
    title: 'How to pass',
    each_one: 'This exam grades one competence, and you have to pass it: {{names}}.',
    each_other: 'Each of these competences is graded by itself, and you have to pass them all: {{names}}.',
    slip: 'One slip at a step is forgiven. You may be given that step again at the end, and then you must get it right.',
    habit: 'Two slips at the same step are a habit, and you fail. You also fail with three slips in one competence.',
    often: 'If a step comes up more than {{chancesToASlip}} times, about one slip in {{chancesToASlip}} is forgiven.',
    minor: 'A small fault that is marked Minor does not count as a slip.',
    finish: 'You have to finish in time, with at least {{passMark}}% of all the steps right.',
    mean: 'The score is the mean of the parts, and you need {{passMark}}. A round loses points for each mark. A set of quick items scores the share done right.',
  },
  gradedBy: {
    competence:
      'Graded by competence. Every one has to be passed: one slip is forgiven, and a habit fails. At least {{passMark}}% of all the steps also have to be right.',
    mean: 'Graded by the older rule: the mean of the parts has to be {{passMark}} or more. Under this rule, a strong part can make up for a weak one.',
  },
  look: {
    why: 'The main part is over. Now show a few steps again, each in a new round.',
    task: 'Take over this table, and do whatever is right from here.',
    task_follows: '“{{step}}” is done. Take over, look at the table, and do whatever is right from here.',
  },
  grade: {
    count: '{{right}} of {{chances}}',
    tally: '{{shown}} of {{all}}',
    line: '{{name}}: {{figure}}',
    competences: 'Competences, and the steps done right in each',
    competencesShown: 'Competences passed',
    stepsRight: 'Steps right',
    shown: 'Passed',
    notShown: 'Not passed',
    forgiven: 'forgiven',
    reasons: 'Why it is not a pass',
    slips: 'What went wrong: {{titles, list}}.',
    drill: 'Practise: {{name}}',
    untested: 'Not tested in this exam: {{names}}',
    unfinished: 'The exam was not finished',
    under: 'Steps right: {{score}}%',
    why: {
      habit: 'This step went wrong too often to be one slip. It is a habit.',
      'second-look': 'This step was given again at the end, and it went wrong there.',
      tooMany: 'There were too many different slips in this one competence.',
      unfinished: 'Every item has to be done. A step that was not reached cannot be passed.',
      under: 'This exam needs at least {{passMark}}%.',
    },
    toPractise: 'To practise: {{names}}',
  },
  mock: {
    done: 'This was practice, so nothing is lost. What you missed will come back in your daily review.',
    done_passed: 'This pass counts towards your readiness. Only your supervisor’s exam can certify you.',
    done_abandoned: 'A mock audition that you leave does not change your readiness.',
    readiness: 'See how ready you are',
    again: 'Sit another',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/exam/exam': WordFile<'exam', typeof exam>;
  }
}
addWords('features/exam/exam', 'exam', exam);
