import { addWords, type WordFile } from '../../../../i18n';

/** The live class, a learner's practice, replays, and a round for the whole room. */
export const live = {
  working: 'Working now: {{count}} of {{all}}',
  nobody: 'This group has no learners yet.',
  addLearners: 'Add learners',
  learner: 'Learner',
  learners: 'Learners',
  skill: 'Skill',
  slip: 'Slip',
  slips: 'Slips',
  share: '{{count}} of {{all}}',
  latestSlips: 'The latest {{count}} slips',
  reported: 'No replay. The work is not finished, or the tablet sent only its outcome.',
  away: 'Away',
  notJoined: 'No tablet signed in',
  practised: 'Last practice: {{ago}}',
  neverPractised: 'No practice yet',
  toRoster: 'Exams and details',
  ago: {
    now: 'just now',
    minutes: '{{count}} min ago',
    hours_one: '1 hour ago',
    hours_other: '{{count}} hours ago',
    days_one: 'yesterday',
    days_other: '{{count}} days ago',
  },
  next: {
    join: {
      title: 'Let your learners join',
      about: 'They scan a code with their tablets. They need no password.',
      action: 'Show the code',
    },
    homework: {
      title: 'Set the first homework',
      about: 'It becomes the next thing on each learner’s home screen.',
      action: 'Go to Homework',
    },
  },
  doing: {
    lesson: 'Lesson: {{name}}',
    drill: 'Drill: {{name}}',
    round: 'At the table',
    replay: 'Watching a replay',
    today: 'Today’s ten minutes',
    homework: 'Homework',
    shift: 'Choosing a shift',
    exam: 'In an exam',
    home: 'On the home screen',
    other: 'In the app',
  },
  kind: {
    lesson: 'Lesson',
    drill: 'Drill',
    round: 'Round',
    shift: 'Shift',
    mock: 'Mock audition',
  },
  stuck: {
    title: 'Stuck',
    about:
      'They got a skill or a lesson wrong {{tries}} or more times in a row, most recently in the last {{days}} days.',
    on: 'Stuck on',
    run: 'Last {{count}} tries wrong',
    more: '{{count}} more on their page',
  },
  missed: {
    title: 'Missed most',
    none: 'There are no slips in this period.',
  },
  period: {
    label: 'Period',
    today: 'Today',
    week: 'Last 7 days',
    ever: 'All time',
  },
  drill: {
    heading: 'Homework',
    toClass: 'Assign drill to class',
    toOne: 'Assign drill',
    assigned: 'Assigned',
  },
  weak: {
    title: 'Weak skills',
    none: 'No skill is weak.',
    latest: 'Latest tries',
    right: '{{right}} of {{tries}} right',
  },
  days: {
    title: 'Practice by day',
    about: 'Practised on {{count}} of the last {{all}} days.',
    day: 'Day',
    minutes: 'Minutes at the table',
    lessons: 'Lesson items',
    drills: 'Drill items',
    rounds: 'Rounds and shifts',
  },
  lessons: {
    title: 'Lessons',
    none: 'No lesson has been begun.',
    done: '{{count}} done',
    begun: 'Begun',
  },
  rounds: {
    title: 'Rounds and shifts',
    about: 'The school replayed each one, and gave it this score. A shift has no score.',
    none: 'No round has been finished.',
    coached: 'With help',
  },
  replay: {
    open: 'Replay',
    project: 'Projector',
    showName: 'Show name',
    hideName: 'Hide name',
    leave: 'Back',
    offTable: 'This exercise has no table to replay.',
  },
  room: {
    title: 'Class round',
    underWay: 'Class round under way',
    start: 'Deal one round to everyone',
    another: 'Deal another round',
    about: 'Every tablet gets the same cards, dice and bets, in this group’s house.',
    deal: 'Deal to the class',
    end: 'End the round',
    ended: 'Ended',
    none: 'No round has been dealt to this group.',
    finished: 'Finished: {{count}} of {{all}}',
    notFinished: 'Not finished',
    shared: 'Slips in this round',
    example: 'One example',
    firstTry: 'Each learner’s first finished try counts.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/live': WordFile<'live', typeof live>;
  }
}
addWords('features/school/live', 'live', live);
