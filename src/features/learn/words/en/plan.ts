import { addWords, type WordFile } from '../../../../i18n';

/** The words of the audition plan. Its status line is in `learn.ts`, as the home screen shows it. */
export const plan = {
  about: 'What to do each day until your audition. The plan is made again each day, from the work that you have done.',
  note: 'All times are our own estimate. The plan ends when you meet the readiness checks. It does not promise a pass, so practise by hand too.',
  ask: {
    question: 'When is your audition?',
    why: 'The audition is your test for the job. With its date, you get a plan for each day.',
    none: 'I have no date yet',
    saved: 'Plan on {{minutes}} minutes a day. Your plan is under Progress.',
    see: 'Open your plan, under Progress, to see what to do.',
  },
  date: {
    label: 'The date of your audition',
    save: 'Save this date',
    remove: 'Remove the date',
    unreadable: 'Give a whole date, with its day, month and year.',
    past: 'That date has passed. Choose today or a later day.',
    far: 'That date is too far away. Choose one in the next {{days}} days.',
  },
  daily: 'Your time for practice',
  verdict: {
    ready: 'You meet every readiness check. Do your reviews each day to stay ready.',
    onCourse:
      'About {{work}} minutes of work are left. At {{daily}} minutes a day with reviews, you finish on {{ends}}.',
    behind:
      'At {{daily}} minutes a day, about {{over}} minutes of work will not be done in time. At {{needed}} minutes a day, all of it will.',
    short:
      'About {{work}} minutes of work are left. Even at {{needed}} minutes a day, the work would last until {{ends}}. Ask for a later date if you can. If not, do the work in the order below.',
    today:
      'You meet {{met}} of the {{of}} readiness checks. Start no new work today. Arrive early, and take your time.',
    passed: 'If you have another audition, give its date below. If not, remove the date. Your progress is kept.',
  },
  longest: 'Some work cannot be split, so your longest day takes {{minutes}} minutes.',
  catchUp: 'Plan for {{needed}} minutes a day',
  today: 'Today',
  todayLeft: 'Today: {{minutes}} minutes to go',
  todayDone: 'Nothing more is planned for today.',
  ahead: 'The days ahead',
  later: 'Show the later days',
  range: '{{from}} to {{to}}',
  minutes: '{{minutes}} min',
  minutesADay: '{{minutes}} min a day',
  task: {
    review: 'Reviews',
    lesson: 'Lesson: {{title}}',
    reread: 'Before you go: {{title}}',
    skills: 'Skills to confirm',
    round: '{{title}}: {{count}}',
    pace_one: 'Drill: {{title}}',
    pace_other: 'Drill, {{count}} times: {{title}}',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/learn/plan': WordFile<'plan', typeof plan>;
  }
}
addWords('features/learn/plan', 'plan', plan);
