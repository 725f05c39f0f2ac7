import { addWords, type WordFile } from '../../../i18n';

/** What every game with chips teaches about them. */
export const chipLesson = {
  sum: '{{sum, money}}',
  legend: '{{colour, word(in: chips.colour)}}\n{{value, money}}',
  bet: 'Bet',
  pay: 'Pay',
  chapter: 'Real chips',
  commissionWays: 'Taking commission in chips',
  sources:
    'Chips: Maryland’s rules (COMAR 36.05.02.03) give the colours, and Ohio’s (OAC 3772-11-19) the proving of chips. Piles, restacking and sizing in follow dealer schools’ pages, which mostly teach blackjack.',
  colours: {
    title: 'Colours and values',
    text: 'At a real table, no bet has a label. A chip’s colour tells you its value. Each colour also has its own pattern on the edge. These are the chips of your house.',
    ask: 'What is one {{colour, word(in: chips.colour)}} chip worth?',
    why: 'Each {{colour, word(in: chips.colour)}} chip is {{value, money}}.',
    ours: 'The patterns on the edges are ours.',
  },
  oneColour: {
    title: 'Chips of one colour',
    text: 'Count the chips by their edges, and multiply by the value. Learn the look of a small pile: {{pile}} chips of {{chip, money}} make {{sum, money}}. Then you need to count only the rest.',
  },
  mixed: {
    title: 'Mixed colours',
    text: 'The highest value belongs at the bottom. Read one colour at a time, from the bottom up, and add as you go.',
    ours: 'The order in which to read is our advice.',
  },
  glance: {
    title: 'At a glance',
    text: 'A dealer reads chips in one look. Now they are covered after a few seconds, and you key in their value. The look gets shorter as you get better. You can switch the time limit off.',
  },
  prove: {
    title: 'Cut and prove',
    text: 'To prove chips is to show their number to the player and the camera. Make equal piles, and spread one so that each chip shows. Chips of {{chip, money}} go in piles of {{pile}}, so each pile is {{sum, money}}.',
  },
  sizeIn: {
    title: 'Size in',
    text: 'To size in is to stand the pay against the bet, at the same height and in the same colours. Everyone can then see that the two are equal. Put chips down. Never toss them.',
    ask: 'Tap the pay that matches this bet.',
    why: 'The same colour at the same height is the same sum.',
  },
  fromRack: {
    title: 'Chips from the rack',
    text: 'Each colour has its own tube in the rack. Tap a tube for one chip, or pull up from it for more. Drag from a tube onto a bet of that colour to size in. Nothing adds the chips up for you.',
  },
  read: {
    task: 'Key in what these chips are worth.',
    ask: 'What are these chips worth?',
    why: '{{working}} = {{sum, money}}',
    blank: 'Value',
    how: 'Write what each stack is worth. Each colour has its own pattern on the edge.',
    keyed: 'Your answer',
    erase: 'Erase the last digit',
    point: 'Decimal point',
    done: 'Done',
    again: 'Look again',
    againCounts: 'It counts as help.',
    untimed: 'No time limit',
  },
};

declare module '../../../i18n' {
  interface WordFiles {
    'play/chip-lessons': WordFile<'chipLesson', typeof chipLesson>;
  }
}
addWords('play/chip-lessons', 'chipLesson', chipLesson);
