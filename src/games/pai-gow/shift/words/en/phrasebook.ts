import { addWords, type WordFile } from '../../../../../i18n';

/** When each line of a shift is said, and what the dealer does on hearing it. */
export const shiftPhrasebook = {
  when: {
    inAction: 'A player bets a high chip for the first time.',
    shift: {
      change: 'You have spread a player’s cash, and added it up.',
      'on-the-felt': 'A player holds out cash or chips to you.',
      buysIn: 'A player puts down cash.',
      'cheque-change': 'You are about to change a chip for smaller ones.',
      'offer-colour-up': 'A player is leaving with many small chips.',
      'colour-in': 'You are about to change small chips for larger ones.',
      foreign: 'A player has put down another casino’s chips.',
      cage: 'A player has asked for cash for their chips.',
      wantsSmaller: 'A player puts down one large chip.',
      wantsCash: 'A player wants to stop, and take their money.',
      tips: 'A player gives you a chip.',
      toke: 'You are about to put a tip in the tip box.',
      'ask-push': 'A bet for the dealer has neither won nor lost.',
      introduce: 'Your relief takes over the table.',
      'ask-id': 'A player looks under 30.',
      fill: 'Security has brought chips to your table.',
      credit: 'Your rack has more chips than it needs.',
    },
  },
  response: {
    spreadCash: 'Spread the cash, and add it up.',
    giveSmaller: 'Give chips of a lower value for this one.',
    sendToCage: 'Send this player to the cage.',
    boxTip: 'Say thank you, and put it in the tip box.',
    checkFill: 'Prove the chips that have come, and check their slip.',
    countCredit: 'Count chips out of the rack for security to take.',
  },
};

declare module '../../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/shift/phrasebook': WordFile<'paiGow.phrasebook', typeof shiftPhrasebook>;
  }
}
addWords('games/pai-gow/shift/phrasebook', 'paiGow.phrasebook', shiftPhrasebook);
