import { addWords, type WordFile } from '../../../../i18n';
import { SEAT } from '../placeholders';
import '../../../../i18n/chip-rules';

/** What only a round with real chips says: its coach’s lines, marks and hints. */
export const chipRules = {
  speech: {
    inAction: '{{colour, word(in: chipRules.colour)}} in action.',
    convert: 'Go ahead. You may pay that in other colours.',
  },
  table: {
    move: {
      'in-action': 'Call the chip',
    },
  },
  advice: {
    restack: `The bet at ${SEAT} has a larger chip above a smaller one. Flick that bet up, away from you, to restack it.`,
    restackWatch: `The dealer restacks the bet at ${SEAT}, with the highest value at the bottom.`,
    inAction: `The bet at ${SEAT} has this player’s first high chip of its colour. Tap that bet, and choose “Call the chip”.`,
    inActionWatch: `The dealer calls the high chip at ${SEAT}, so that the floor knows of it.`,
    follows: {
      'not-restacked': 'The bet is in order now. Go on from here.',
      'high-chip-call': 'The floor has seen the chip now, so go on without the call.',
      'tossed-chips': 'The sum is right, so it stands. Next time, carry the chips all the way.',
      conversion: 'The sum is right, so the pay stands. Go on from here.',
      'commission-way': 'The pay stands. If you paid in full, collect the commission now.',
    },
    lateBet_real: `The bet at ${SEAT} has changed since betting closed. Tap that bet, and choose “Refuse it as it stands”.`,
    sideLimits_real: `The {{name}} bet at ${SEAT} is outside its limits of {{min, money}} to {{max, money}}. Tap that bet, and choose “Refuse it as it stands”.`,
  },
  mark: {
    'not-restacked': {
      title: 'Mixed bet not restacked',
      did: `You went on with the bet at ${SEAT} out of order.`,
      due: 'Restack it before the deal, with the highest value at the bottom.',
      why: 'A stack in order is quick to read, and a large chip added later shows at once.',
    },
    'high-chip-call': {
      title: 'High chip not called',
      did: `You went on without calling the high chip at ${SEAT}.`,
      due: 'Call “{{colour, word(in: chipRules.colour)}} in action” before the deal.',
      why: 'This house wants the floor to know when a player starts to bet high chips.',
    },
    'tossed-chips': {
      title: 'Chips tossed',
      did: `You tossed chips towards the bet at ${SEAT}.`,
      due: 'Carry the chips to the bet, and set them down beside it.',
      why: 'Neither the player nor the camera can count chips that are tossed, and they may mix with another bet.',
    },
    conversion: {
      title: 'Converted without the floor',
      did: `You paid the high chips at ${SEAT} in other colours, without asking the floor.`,
      due: 'Pay colour for colour, or call the floor first. Only break a high chip to take commission.',
      why: 'The floor keeps track of every chip of $100 or more that comes and goes.',
    },
    'needless-call': {
      'did_in-action': `You called a high chip at ${SEAT}, but that bet has none.`,
    },
    'wrong-pay': {
      didUnread: `You paid {{sum, money}} on the bet at ${SEAT}. Read that bet again.`,
    },
    'side-limits': {
      didUnread: 'You began to deal with a side bet outside its limits.',
    },
    'commission-way': {
      title: 'Commission taken the wrong way',
      did: `You took the commission out of the pay at ${SEAT}.`,
      did_deducted: `You paid ${SEAT} in full, with the commission still to collect.`,
      due: '{{case, word(in: paiGow.chipWay)}}',
      why: 'The house fixes how commission is taken, so that the camera can follow every pay.',
    },
  },
  chipWay: {
    deducted: 'Take the commission out of the pay.',
    collected: 'Pay in full, and then collect the commission.',
    prepaid: 'The commission is prepaid: pay in full, and then take the chips that lie beside the bet.',
  },
  hint: {
    pay: {
      askUnread: 'The bet wins. How much is it? Is there commission, and how much is left to pay?',
      inFull: 'Pay all {{win, money}}, and then take the commission.',
      askInFull: 'The bet wins. How much is it? How is its commission taken here?',
    },
    commission: {
      askUnread: 'How much did the player win? What part of that does the house keep?',
      change: 'Take {{taken, money}} in chips, and give {{change, money}} in change from the rack.',
    },
    net: {
      askUnread: 'How much is in the pool? The bank has put in {{paidIn, money}}. What has the banker really won?',
    },
    fortune: {
      ruleUnread:
        'Find that hand in the Pay table, and multiply the bet by its odds. There is no commission. A hand that is not listed loses.',
    },
    side: {
      ruleUnread:
        'Go down the bet’s Pay table to the first line that fits. Multiply the bet by its odds, or do what else it says. With no line, the bet loses.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/chip-rules': WordFile<'paiGow', typeof chipRules>;
  }
}
addWords('games/pai-gow/chip-rules', 'paiGow', chipRules);
