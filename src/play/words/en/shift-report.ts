import { addWords, type WordFile } from '../../../i18n';

export const shiftReport = {
  verdict: { passed: 'Shift passed', failed: 'Shift not passed', watched: 'A perfect shift' },
  score: '{{score}}% of the steps had no slip',
  share: '% of steps with no slip',
  topicsPassed: '{{passed}} of {{all}} topics passed',
  notKept: 'A watched shift is not kept.',
  next: 'Next shift',
  again: 'Same shift again',
  link: 'Link to this shift',
  linkAbout: 'It opens the same shift on any device.',
  saveFile: 'Save the shift’s file',
  rejudged: 'The judging has changed since you worked this shift. This report gives today’s marks.',
  takenOver: 'This is a second try. You took the shift over from its replay.',
  drill: 'Practise: {{name}}',
  byTopic: 'Marks by topic',
  topic: {
    'open-close': 'Opening and closing',
    'chip-transfers': 'Fills and credits',
    cash: 'Cash and changing chips',
    tips: 'Tips',
    'shift-change': 'Relief and shift change',
    bets: 'Dealing, taking and paying',
    'problem-gambling': 'Players at risk',
  },
  standing: {
    passed: 'Passed: {{right}} of {{chances}} right',
    failed: 'Not passed: {{right}} of {{chances}} right',
    absent: 'Did not come up',
  },
  fault: {
    habit: '{{name}}: this went wrong too often to be one slip.',
    unproven: '{{name}}: this went wrong, and it did not go right often enough to be forgiven.',
    tooMany: '{{name}}: there were too many different slips.',
  },
  pace: {
    title: 'Pace',
    figure_one: '1 round an hour',
    figure_other: '{{count}} rounds an hour',
    met: 'That meets the house’s aim of {{aim}}.',
    under: 'The house’s aim is {{aim}}. Be right first, and then be quick.',
    about: 'Rounds dealt: {{rounds}}. Only the time in rounds counts. Pace is not graded.',
  },
  costs: {
    title: 'What your slips would have cost',
    house: 'Lost by the bank',
    players: 'Lost by players',
    atStake: 'Put at risk',
    about: 'This is the cost if nobody had put them right.',
    none: 'No slip put money at risk.',
  },
  balance: {
    title: 'Closing balance',
    opening: 'Rack at opening',
    brought: 'Brought by players',
    fills: 'Fills',
    credits: 'Credits',
    rack: 'Rack at closing',
    drop: 'Drop box',
    tips: 'Tips',
    players: 'Players’ chips',
    total: 'Total',
    even: 'The table balances to the cent.',
    out: 'The table is out by {{sum, money}}.',
  },
  rule: 'A shift is graded by competence, as an exam is. One slip can be forgiven, but a habit fails. You have to pass every topic that comes up, with at least {{passMark}}% of the steps free of slips.',
};

declare module '../../../i18n' {
  interface WordFiles {
    'play/shift-report': WordFile<'shiftReport', typeof shiftReport>;
  }
}
addWords('play/shift-report', 'shiftReport', shiftReport);
