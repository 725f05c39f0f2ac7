import { addWords, type WordFile } from '../../../../i18n';

export const setHomework = {
  for: 'For',
  audience: { all: 'The whole group', some: 'Some people' },
  joinLater: 'Anyone who joins the group later gets it too.',
  people: '{{number}} people',
  nobody: 'Nobody has it yet',
  done: '{{have}} of {{need}} done',
  begun: '{{number}} begun',
  late: '{{number}} late',
  notCounted: 'Did not count: {{number}}',
  passedBefore: 'Passed before it was set',
  game: 'Game',
  inHouse: 'House: {{house}}.',
  changeDue: 'Change the date',
  closed: 'Closed homework ({{number}})',
  emptyGroup: 'Nobody is in this group yet. They get its homework when they join.',
  letJoin: 'Let learners join',
  whatCounts:
    'A lesson that was passed earlier counts. Drills, rounds and shifts from before this homework do not. Work that is done offline shows here once the device is back online.',
  reported: 'Drill items that are only as the device reported them, with no score: {{number}}',
  allOfIt: 'All of it',
  finishedOn: 'Finished {{date}}',
  seeSlips: '{{number}}: see them',
  missedMost: 'See what the class misses most',
  none: {
    title: 'This group has no homework yet',
    about:
      'Homework is the next thing on each learner’s home screen. Set a few lessons, or the whole Pai Gow course over three weeks.',
  },
  column: {
    homework: 'Homework',
    tasks: 'Work',
    due: 'Due',
    name: 'Name',
    badge: 'Badge',
    state: 'Progress',
    late: 'Late',
    howFar: 'How far',
    partsDone: 'Parts done',
    parts: 'Parts',
    score: 'Score, out of 100',
    right: 'Drill items right',
    reported: 'Drill items only reported',
    slips: 'Slips',
    doneOn: 'Done on',
    minutes: 'Minutes',
  },
  kind: { lessons: 'Lessons', drills: 'Drills', rounds: 'Rounds', shift: 'A shift' },
  lacking: { work: 'Choose some work.', people: 'Choose at least one person.', due: 'Choose a day.' },
  new: {
    title: 'Set homework',
    kind: 'Work',
    note: 'Note (optional)',
    ticked: '{{number}} chosen',
    setBefore: 'already set',
    skill: 'Or drill one narrow skill',
    noSkill: 'Choose a skill (optional)',
    short: '{{minutes}} min',
    total: 'Parts: {{parts}}. About {{minutes}} min in all.',
    untaught: 'This group has not been set the lessons that teach this: {{lessons}}',
    withLessons: 'Set these lessons first. Whoever has passed them skips them.',
    count: 'How many',
    minutes: 'Length, in minutes',
    mode: 'Coach',
    least: 'A round counts with',
    anyScore: 'Any score',
  },
  plan: {
    title: 'Three-week plan',
    about:
      'The whole Pai Gow Poker course, from Monday to Friday: the lessons in order, drills, rounds with real chips, and a shift. Each day’s work is due that day, and a quick learner may go ahead.',
    start: 'First day',
    assign: 'Set all three weeks',
    running: 'This group already has the plan. If you set it again, its drills and rounds must be done again.',
    estimate: 'The minutes are estimates. The plan leaves out what the house does not use.',
  },
  takeBack: {
    homework: 'Take back',
    plan: 'Take back the plan',
    warning: 'It leaves the learners’ devices, and its report is deleted. Their practice stays. This goes in the log.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/school/homework': WordFile<'setHomework', typeof setHomework>;
  }
}
addWords('features/school/homework', 'setHomework', setHomework);
