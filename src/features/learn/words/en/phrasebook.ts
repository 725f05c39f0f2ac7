import { addWords, type WordFile } from '../../../../i18n';

/** The phrasebook and the listening drill. */
export const phrasebook = {
  about: 'What is said at the table, to hear and repeat. House: {{house}}.',
  group: {
    dealer: 'What you say',
    player: 'What players say',
    floor: 'What the floor says',
    figures: 'Numbers and sums',
  },
  play: 'Play',
  playThis: 'Play: {{text}}',
  slow: 'Slowly',
  slowThis: 'Slowly: {{text}}',
  response: 'You: {{response}}',
  voice: {
    none: 'This device has no voice of its own for the table’s language, so the words can only be read.',
    off: 'The sound or the voices are off, so the words can only be read.',
    turnOn: 'Turn on',
    failed: 'The device’s voice did not speak. Try again.',
  },
  repeat: {
    start: 'Hear and repeat',
    about: 'Each line is said, and then it is your turn. Nothing is recorded.',
    listen: 'Listen',
    say: 'Now say it aloud',
    paused: 'Paused',
    finished: 'That was the last one.',
    pause: 'Pause',
    resume: 'Go on',
    again: 'Start again',
    next: 'Next',
  },
  figure: {
    number: {
      line: '{{value}}.',
      moment: 'Numbers',
      when: 'A total of three dice.',
    },
    bet: {
      line: 'I’m betting {{value, money}}.',
      moment: 'Sums',
      when: 'A player names a bet.',
    },
    pay: {
      line: 'That pays {{value, money}}.',
      moment: 'Sums',
      when: 'The floor names what a winning bet is paid.',
    },
  },
  drill: {
    title: 'Listening drill',
    about: 'Hear a line from the table, and choose the answer. A line that you miss comes back.',
    start: 'Start',
    startReading: 'Start as a reading drill',
    speaker: {
      dealer: 'You say',
      player: 'A player says',
      floor: 'The floor says',
    },
    ask: {
      response: 'What do you do next?',
      meaning: 'What does it mean?',
      when: 'When is this said?',
      number: 'Which number is it?',
      sum: 'Which sum is it?',
    },
    show: 'Show the words',
    progress: '{{done}} of {{of}} done',
    right: 'Right.',
    mended: 'Right, this time.',
    wrong: 'Not that one. This line will come back.',
    answer: 'The answer: {{answer}}',
    chosen: 'Your answer fits other words: “{{text}}”',
    firstTime: 'Right the first time',
    byEar: 'Right by ear alone',
    missed: 'You got every one in the end. Go over the lines that you missed.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'features/learn/phrasebook': WordFile<'phrasebook', typeof phrasebook>;
  }
}
addWords('features/learn/phrasebook', 'phrasebook', phrasebook);
