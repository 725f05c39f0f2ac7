import { addWords, type WordFile } from '../../../../i18n';

/** A test at a real table, which a supervisor watches. */
export const observed = {
  observed: {
    title: 'Observed tests',
    one: 'Observed test',
    about: 'Watch someone deal at a real table, and tap each slip that you see. They need not sit an exam first.',
    noCertificate: 'An observed test stays on the person’s record. It gives no certificate, and changes no status.',
    none: 'No one has been observed yet.',
    nobody: 'Someone who is not on the roster',
    observer: 'Observer',
    by: 'Observed by {{name}}',
    note: 'Observed test: {{status}}, {{date}}',
    tally: 'Rounds: {{rounds}}. Slips that count: {{slips}}.',
    status: { open: 'Not finished', passed: 'Passed', failed: 'Not passed', withdrawn: 'Withdrawn' },
    start: {
      button: 'Watch a real deal',
      who: 'Who will deal?',
      shift: 'Also watch the work of a shift, such as buy-ins and fills',
      observer: 'Observer’s name',
      noName: 'Type a name of up to {{most}} characters.',
      go: 'Start watching',
    },
    watch: {
      steps: 'The steps of a round',
      how: 'When you see a slip, tap its step, and then tap the slip.',
      round: 'Round {{round}}',
      saved: 'Saved: {{slip}}',
      dealt: 'Saved: round {{round}} is done.',
      needed: 'Rounds done: {{rounds}}. Needed: {{needed}}.',
      undo: 'Undo',
      roundDone: 'Round done',
      finish: 'Finish',
    },
    handSkill: 'Hand skill',
    hand: {
      flash: 'Card flashed',
      'dice-handled': 'Dice touched or knocked',
      'hands-not-cleared': 'Empty hands not shown',
      unguarded: 'Turned away from the table',
      fumble: 'Something dropped or spilled',
      'chips-not-proved': 'Pay not laid out for counting',
      voice: 'Call hard to hear',
      slow: 'Too slow',
    },
    rule: {
      title: 'How it is graded',
      about: 'The rule follows the exam’s rule. A minor slip is listed, but does not count. All of these must be true.',
      rounds: 'You watched {{fewest}} rounds or more.',
      'rounds_bo-bing': 'You watched {{fewest}} rounds or more. A round is one turn for each player.',
      habit: 'Nothing went wrong twice. After every {{each}} rounds, one more slip is forgiven.',
      competence: 'No competence, such as results or hand skill, has three slips.',
      total: 'There are no more slips than rounds.',
      looks: 'After a slip, you watched {{looks}} more rounds, or {{enough}} rounds in all.',
    },
    verdict: {
      met: 'By the rule, this is a pass.',
      short: 'The rule gives no result yet. More rounds to watch: {{more}}.',
      'not-met': 'By the rule, this is not a pass.',
    },
    fault: {
      habit: '{{name}}: {{slips}} slips. That is a habit.',
      competence: '{{name}}: {{slips}} slips. That is too many in one competence.',
      total: 'There are {{slips}} slips in all. That is more than one for each round.',
    },
    slips: { round: 'Round', slip: 'Slip', severity: 'Severity', remove: 'Remove' },
    seen: 'What you saw done well, and your notes',
    resume: 'Go on watching',
    toPerson: 'Open their record',
    decide: {
      title: 'Your decision',
      about: 'After you sign, the test cannot be changed. It can only be withdrawn.',
      reason: 'The rule does not give this result. What is your reason?',
      noReason: 'Type a reason of up to {{most}} characters.',
      sign: 'Sign the decision',
      passed: '{{name}} signed this as passed on {{date}}.',
      failed: '{{name}} signed this as not passed on {{date}}.',
      because: 'The rule does not give this result. The reason: {{reason}}',
    },
    withdraw: {
      button: 'Withdraw the test',
      reason: 'Why is it withdrawn? This cannot be undone.',
      done: 'Withdrawn on {{date}}: {{reason}}',
    },
    late: 'Another device changed the slips or rounds before it knew of this decision. Those changes do not count.',
  },
  refusal: {
    noObservedTest: 'That observed test is not on this device, or cannot be read.',
    noObserver: 'Type the observer’s name.',
    observedClosed: 'This test has been signed or withdrawn, so it cannot be changed.',
    observedStale:
      'This test has just been changed in another tab, or by another supervisor. Look it over again, and then sign.',
    observedNothing: 'A pass needs at least one round. Go on watching, and tap “Round done” after each round.',
    observedFull: 'A test holds up to {{rounds}} rounds and {{slips}} slips. Finish this one.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/supervisor/observed': WordFile<'', typeof observed>;
  }
}
addWords('features/supervisor/observed', '', observed);
