import { addWords, type WordFile } from '../../../i18n';

/** The words of the table screen, the scorecard and the replay. */
export const play = {
  play: {
    table: 'The table. Arrow keys move between things, and Enter handles one.',
    score: 'Score {{score}}',
    mistakes_zero: 'No mistakes',
    mistakes_one: '1 mistake',
    mistakes_other: '{{count}} mistakes',
    mute: 'Turn sound off',
    unmute: 'Turn sound on',
    callNumber: 'Call a number…',
    keypad: 'The number to call',
    hint: 'Hint',
    nextHint: 'Next hint',
    showMe: 'Show me',
    blind: 'The picture was lost, and is being drawn again. Your round is safe.',
    justWait: 'Nothing to do yet: wait for the players.',
    pause: 'Pause',
    resume: 'Play',
    step: 'Next step',
  },
  help: {
    kind: { question: 'Think', rule: 'Rule', answer: 'Answer', 'show-me': 'Show me' },
    likely: 'Likely',
    title: 'Help that you took',
    count_one: '1 step of help',
    count_other: '{{count}} steps of help',
    repeated: '{{name}} × {{times}}',
    free: 'Help costs no points. A skill counts as learned when you do it without a coach.',
    cleanAbout: 'Every step was right. Next time, see whether you can do it with less help.',
  },
  slip: {
    void: 'The round is void. Deal it again.',
    stopped_hidden: 'Try again.',
    stopped_shown: 'The right answer is in green. Now do it as shown.',
  },
  card: {
    watched: 'A perfect round',
    notKept: 'A watched round is not kept among your scores.',
    outOf: 'out of 100',
    time: 'Time {{time}}',
    marks: 'Slips, in the order they were noticed',
    clean: 'A clean round',
    cleanAbout: 'Every step was right. Now see whether you can do it a little faster.',
    replay: 'Replay',
    replayMark: 'Replay this slip',
    next: 'Next round',
    again: 'Same round again',
    link: 'Link to this round',
    linkAbout: 'It opens the same cards, dice and players on any device.',
    rejudged:
      'The judging has changed since this round was dealt. It keeps the marks that it was given; today it would score {{score}}.',
    dropped: 'No longer marked: {{title}} ({{severity}}, {{step}})',
    added: 'Would now be marked: {{title}} ({{severity}}, {{step}})',
  },
  nudge: {
    guided: {
      reason: 'That is how it goes. Now take the deck yourself, with a coach beside you.',
      label: 'Deal it, guided',
    },
    practice: { reason: 'You are ready to deal without the coach or the seat numbers.', label: 'Try Practice' },
  },
  /** Why a drag did nothing, where a game has no sentence of its own for that object. */
  dragNote: {
    bare: 'There is nothing to drag there. Start with your finger on the thing itself.',
    fixed: 'That cannot be dragged. If you need it, tap it.',
    missed:
      'That drag was too short, or ended where nothing happens. A label above your finger says what letting go will do.',
    unchanged: 'That move changes nothing now. It has been done already, or its moment has not come.',
  },
  takeOver: {
    title: { 'put-right': 'Put right', again: 'Made again', another: 'Not right yet', unknown: 'Taken over' },
    slip: {
      'put-right': 'You took over for the slip “{{title}}”, and you put it right.',
      again: 'You took over for the slip “{{title}}”, and you made that kind of slip again.',
      another: 'You took over for the slip “{{title}}”. You did not repeat it, but you made another in the same step.',
    },
    since_zero: 'You made no slips after you took over.',
    since_one: 'You made 1 slip after you took over.',
    since_other: 'You made {{count}} slips after you took over.',
    kept_one: 'The score also counts 1 slip from before you took over.',
    kept_other: 'The score also counts {{count}} slips from before you took over.',
    notClean: 'This was a second try, so it does not count as a clean score. Try a new one from the start.',
    before: 'Before you took over',
    after: 'After you took over',
  },
  replay: {
    title: 'Replay: {{name}}',
    due: 'Due next: {{line}}',
    end: 'That is the end.',
    leave: 'Back to the scorecard',
    back: 'One move back',
    forward: 'One move on',
    position: 'Moves shown',
    nextSlip: 'Next slip',
    firstSlip: 'First slip',
    mended: 'In an exam the floor puts a stopped step right, so the table may show its move, not the one made.',
    takeOver: 'Take over',
    takeOverAt: 'You will start at the beginning of the step “{{step}}”.',
  },
  right: 'Right',
};

declare module '../../../i18n' {
  interface WordFiles {
    'play/play': WordFile<'', typeof play>;
  }
}
addWords('play/play', '', play);
