import { addWords, type WordFile } from '../../../../i18n';
import { RATE, SEAT } from '../placeholders';

/** The table with real chips. No sentence here gives the sum of a stack. */
export const realChips = {
  bet: '{{name}}: bet of {{chips}}',
  bet_taken: '{{name}}: bet taken',
  bet_tied: '{{name}}: bet of {{chips}}, pushed',
  bet_paid: '{{name}}: bet of {{chips}}, paid with {{paid}}',
  paid: '{{name}}: pay of {{chips}}',
  prepaid: '{{name}}: commission of {{chips}}, beside the bet',
  takePrepaid: 'Take the commission',
  envyPaid: '{{name}}: Envy button, paid with {{chips}}',
  pool: 'Banker’s pool: {{chips}}. The banker put in {{paidIn, money}}',
  coach: {
    request: `The player at ${SEAT} may bank if that seat shows a last bet, they did not bank last, and their chips cover the other bets and their own last bet. If so, drag the BANK marker to them. If not, flick their speech bubble away.`,
    request_shared: `The player at ${SEAT} may co-bank if that seat shows a last bet, they did not bank last, and their chips cover half of the bets. If so, drag the BANK marker to them. If not, flick their speech bubble away.`,
    houseBet:
      'The house now bets what the banker bet last time, which is {{sum, money}}. Drag up from a tube in the rack: the farther, the more chips. Then tap Bet.',
    pay_net: `Pay ${SEAT} the bet less commission (${RATE}). To read the bet, flick it sideways. Drag up from a tube in the rack: the farther, the more chips. Do that for each colour, then tap Pay.`,
    pay_full: `Pay ${SEAT} as much as the bet, colour for colour. Tap Clear if any chip is wrong. Drag from a tube onto the bet, and the chips match the height of that colour. Do that for each colour, then tap Pay.`,
    pay_house:
      'The house’s bet wins as much again from the banker, with no commission. Drag up from a tube in the rack: the farther, the more chips. Then tap Pay.',
    pay_side: `Pay the ringed side bet at ${SEAT} as its Pay table says, with no commission. Drag up from a tube in the rack: the farther, the more chips. Then drag your chips onto that bet.`,
    pay_envy: `Add up the Pay table’s Envy sums for every other player’s hand. Drag up from a tube in the rack: the farther, the more chips. Then drag your chips onto the ENVY button at ${SEAT}.`,
    commission_pay: `You paid ${SEAT} in full, so now take the commission: ${RATE}. Drag the ringed pay to a tube, and one chip of that colour comes off it. Take enough to cover the commission.`,
    commission_pool: `The banker has won the pool, less the {{paidIn, money}} put in. The commission on that is ${RATE}. Drag the pool to a tube, and one chip of that colour comes off it. Take enough to cover the commission.`,
    commission_shared: `Take the {{paidIn, money}} put in from the pool. The banker has won half of the rest, and owes ${RATE} on it. Drag the pool to a tube, and one chip of that colour comes off it. Take enough to cover the commission.`,
    commission_prepaid: `The player at ${SEAT} put the commission beside the bet. You have paid in full, so drag those ringed chips to the rack.`,
    change: `The commission is ${RATE}. If you have taken too little, drag another chip to its tube. If you have taken too much, drag up from the tubes to count out the change. Then tap Commission.`,
  },
  missed: {
    paid: 'The pay went back. To take a chip from it as commission, drag it to the tube of a colour that it has.',
    prepaid: 'The commission went back. Drag it all the way into the rack.',
    bet: 'The bet went back. A short flick sideways breaks it down, and a short flick up restacks it. A losing bet has to be dragged all the way, until a label appears.',
  },
  gestures: {
    pull: {
      name: 'Take chips from the rack',
      how: 'Tap a tube for one chip. Drag up from it for more: a scale shows how many. Undo puts back the last that you took. To put back one chip, drag your chips to its tube.',
    },
    read: {
      name: 'Read and restack a bet',
      how: 'Flick a bet sideways to break it down into piles. Flick it up to restack it, with the highest value at the bottom.',
    },
    sizeIn: {
      name: 'Size in',
      how: 'Drag from a tube onto a bet. The chips match the height of that colour in the bet, and stand beside it.',
    },
    pay: {
      name: 'Pay',
      how: 'Tap Pay, or drag your chips onto the bet. Carry them all the way: chips that you throw are marked as tossed. To save a gesture, pull the last colour, turn sideways without lifting, and go on to the bet.',
    },
    prove: {
      name: 'Cut and prove',
      how: 'Flick the chips that you have taken to the right. They are set out in piles, with the last one spread. Flick again to put them together.',
    },
    change: {
      name: 'Commission, with change',
      how: 'Drag a full pay, or a banker’s pool, to a tube to take one chip of that colour. Count out any change from the rack, and tap Commission. If the player has put the commission beside the bet, drag it to the rack.',
    },
    pool: {
      name: 'The banker’s pool',
      how: 'Drag losing bets into it. At the end, take any commission from it, then drag the pool to the banker.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/real-chips': WordFile<'paiGow.realChips', typeof realChips>;
  }
}
addWords('games/pai-gow/real-chips', 'paiGow.realChips', realChips);
