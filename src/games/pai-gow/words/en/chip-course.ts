import { addWords, type WordFile } from '../../../../i18n';

/** The lessons, drills and skills of real chips. */
export const chipCourse = {
  unit: { chips: 'Real chips' },
  lesson: {
    'read-chips': { title: 'Read the chips', about: 'Tell what a bet is worth, with no label.' },
    'handle-chips': { title: 'Handle the chips', about: 'Restack, prove and size in, as dealers do.' },
    'chip-commission': { title: 'Commission in chips', about: 'Pay the right chips, and make change.' },
    'real-table': { title: 'A real table', about: 'Casino cards, unsorted, and no labels at all.' },
  },
  skill: {
    'read-stack': 'Reading a stack',
    restack: 'Restacking bets',
    'size-in': 'Sizing in',
    'chip-commission': 'Commission in chips',
  },
  drill: {
    'read-stack': { title: 'Read a stack at a glance', task: '$t(chipLesson.read.task)' },
    'chip-commission': { title: 'Commission in chips', task: 'Read the bet, and pay this winner in chips.' },
  },
  task: {
    'read-stack': '$t(chipLesson.read.task)',
    restack: 'Get the bets ready for the deal.',
    'in-action': 'Get the bets ready for the deal.',
  },
  step: { 'read-stack': 'Reading a stack' },
  mark: {
    'misread-stack': {
      title: 'Chips misread',
      did: 'You read {{sum, money}}.',
      due: '{{working}} = {{due, money}}',
      why: 'A bet that is read wrongly is paid wrongly.',
    },
  },
  idea: {
    restack: {
      title: 'Restack a mixed bet',
      text: 'Players pile up their chips in any order. Before you deal, restack each mixed bet with the highest value at the bottom. Then no high chip is missed, and you can read the bet at once.',
    },
    inAction: {
      title: 'Call a high chip',
      text: 'Your house wants to know who bets high chips. When a player first bets a chip of $100 or more, call its colour before you deal. Tap the bet to find the call.',
    },
    sameColours: {
      title: 'Colour for colour',
      text: 'Pay a mixed bet one colour at a time, in its own colours. Here too, the table takes no commission.',
      text_high:
        'Pay a mixed bet one colour at a time, in its own colours. To pay chips of $100 or more in other colours, call the floor first. Here too, the table takes no commission.',
    },
    deducted: {
      title: 'Pay less the commission',
      text: 'Read the bet, and take off the commission in your head. Count the rest out of the rack, largest chips first. Use coins for the cents.',
    },
    collected: {
      title: 'Pay in full, then make change',
      text: 'You may size in the whole win, and then collect the commission from it. Drag the pay to a tube to take one chip of that colour. Count the change out of the rack, and give it to the player.',
    },
    prepaid: {
      title: 'Commission beside the bet',
      text: 'In your house, a player may put the commission beside the bet. If that bet wins, pay it in full, and then take those chips to the rack. If it does not win, the player keeps them.',
    },
    casinoCards: {
      title: 'Casino cards',
      text: 'With real chips come casino cards, and nothing sorts them for you. Read each card by its corner. Look for matching ranks first, then five of one suit, then five in a row. Slide a card along the hand to move it.',
    },
    atTheSeat: {
      title: 'Read it at the seat',
      text: 'A player’s cards stay at their seat, in the order that the player left them. Name each hand to yourself, High and then Low. Compare them with your own, and only then read the bet.',
    },
  },
  chipTask: {
    noCommission: 'This practice table takes no commission.',
    order: {
      ask: 'Tap the bet that is in order.',
      why: 'The highest value is at the bottom, and the lowest is on top.',
    },
    net: {
      ask: 'This bet has won. Tap its pay, less the commission.',
      why: '{{bet, money}} less {{commission, money}} is {{net, money}}: {{working}}.',
    },
    change: {
      ask: 'You paid {{bet, money}}, and take these chips for the commission. How much change is due?',
      taken: 'You take',
      why: 'You took {{taken, money}}, and the commission is {{commission, money}}. So {{back, money}} goes back.',
    },
    sheet: 'This bet has won. Write the commission and the pay.',
  },
  sheet: {
    how: {
      'read-stack': '$t(chipLesson.read.how)',
      'chip-commission':
        'Read each bet. Write the commission, and the pay after commission. The commission is {{rounding, word(in: paiGow.rate)}}.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/chip-course': WordFile<'paiGow', typeof chipCourse>;
  }
}
addWords('games/pai-gow/chip-course', 'paiGow', chipCourse);
