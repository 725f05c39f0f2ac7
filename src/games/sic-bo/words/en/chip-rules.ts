import { addWords, type WordFile } from '../../../../i18n';
import { SPOT } from './terms';
import '../../../../i18n/chip-rules';

/** What only a round with real chips says: its coach’s lines, marks, hints and names. */
export const chipRules = {
  speech: {
    inAction: '{{colour, word(in: chipRules.colour)}} in action.',
    convert: 'Go ahead. You may pay that in other colours.',
  },
  table: {
    move: {
      restack: 'Restack',
      'in-action': 'Call the chip',
      'ask-convert': 'Ask the floor to convert',
    },
    thing: {
      stack: 'Player {{player}}: {{chips}}. {{spot}}',
      stack_paid: 'Player {{player}}: {{chips}}, paid with {{pay}}. {{spot}}',
      stack_afterBell: 'Player {{player}}, whose hand is still on it: {{chips}}. {{spot}}',
    },
  },
  advice: {
    restack: `The bet on ${SPOT} has a larger chip above a smaller one. Tap that bet, and choose “Restack”.`,
    restackWatch: `The dealer restacks the bet on ${SPOT}, with the highest value at the bottom.`,
    inAction: `The bet on ${SPOT} has this player’s first high chip of its colour. Tap that bet, and choose “Call the chip”.`,
    inActionWatch: `The dealer calls the high chip on ${SPOT}, so that the floor knows of it.`,
    follows: {
      'not-restacked': 'The bet is in order now. Go on from here.',
      'high-chip-call': 'The floor has seen the chip now, so go on without the call.',
      'tossed-chips': 'The sum is right, so it stands. Next time, carry the chips all the way.',
      conversion: 'The sum is right, so the pay stands. Go on from here.',
    },
    takeChips: 'Tap a tube in the rack for one chip, or drag up from it for more. Then drag the chips to the bet.',
    payUnread: `The bet on ${SPOT} wins. Count it, and pay that sum times its odds. $t(sicBo.advice.takeChips)`,
    payOldUnread: `The bet on ${SPOT} won the last round, and is still unpaid. Count it, and pay that sum times its odds. $t(sicBo.advice.takeChips)`,
  },
  mark: {
    'not-restacked': {
      title: 'Mixed bet not restacked',
      did: `You went on with the bet on ${SPOT} out of order.`,
      due: 'Restack it before the lid comes off, with the highest value at the bottom.',
      why: 'A stack in order is quick to read, and a large chip added later shows at once.',
    },
    'high-chip-call': {
      title: 'High chip not called',
      did: `You went on without calling the high chip on ${SPOT}.`,
      due: 'Call “{{colour, word(in: chipRules.colour)}} in action” before the lid comes off.',
      why: 'This house wants the floor to know when a player starts to bet high chips.',
    },
    'tossed-chips': {
      title: 'Chips tossed',
      did: `You tossed chips towards the bet on ${SPOT}.`,
      due: 'Carry the chips to the bet, and set them down beside it.',
      why: 'Neither the player nor the camera can count chips that are tossed, and they may mix with another bet.',
    },
    conversion: {
      title: 'Converted without the floor',
      did: `You paid the high chips on ${SPOT} in other colours, without asking the floor.`,
      due: 'Pay colour for colour, or first tap the bet and choose “Ask the floor to convert”.',
      why: 'The floor keeps track of every chip of $100 or more that comes and goes.',
    },
    'needless-call': {
      'did_in-action': `You called a high chip on ${SPOT}, but that bet has none.`,
      did_convert: `You asked to convert the bet on ${SPOT}, which has no high chip.`,
    },
    'wrong-pay': {
      didUnread: `You paid {{sum, money}} on the bet on ${SPOT}. Read that bet again.`,
    },
  },
  hint: {
    pay: {
      askUnread: `How much is the bet on ${SPOT}? What odds are printed for that spot?`,
    },
  },
  screens: {
    gestures: {
      read: {
        name: 'Read a bet',
        how: 'Flick a bet sideways to see it close up, cut into piles. Flick it again to restack it. Both are also in its menu.',
      },
      payChips: {
        name: 'Pay',
        how: '$t(sicBo.advice.takeChips) To size in, drag from a tube straight to a bet of that colour.',
      },
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/sic-bo/chip-rules': WordFile<'sicBo', typeof chipRules>;
  }
}
addWords('games/sic-bo/chip-rules', 'sicBo', chipRules);
