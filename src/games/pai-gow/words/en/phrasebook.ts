import { addWords, type WordFile } from '../../../../i18n';

/** When each line of the table is said, and what the dealer does on hearing one. */
export const phrasebook = {
  when: {
    refuseLimits: 'A bet is too small or too large for this table.',
    banks: 'You give the bank marker to a player, who will play against all the others.',
    coBanks: 'You give the marker to a player who shares the bank with the house.',
    'refuseBank_sat-out': 'A player asks to bank, but had no bet in the last hand that the house banked.',
    refuseBank_twice: 'A player asks to bank, but banked the last round.',
    refuseBank_short: 'A player asks to bank, but has too few chips to pay every bet.',
    refuseBank_off: 'A player asks to bank, and this game does not allow it.',
    'no-more-bets': 'You close the betting, before anyone can see the dice or the machine’s number.',
    leaveLid: 'The banker reaches for the lid of the dice cup.',
    number: 'You call the total of the three dice, or the number on the machine.',
    'no-dice': 'A die is leaning, or lies on another. The throw does not count.',
    refuseLate: 'A player places or changes a bet after the betting has closed.',
    offerDragon: 'You offer a player the extra hand from an empty seat.',
    setLast: 'The banker starts to set their cards before the others have finished.',
    push: 'A bet neither wins nor loses. The player keeps it.',
    bankNet_won: 'Every bet is settled, and the banker has won more than they lost.',
    bankNet_lost: 'Every bet is settled, and the banker has lost more than they won.',
    bankNet_even: 'Every bet is settled, and the banker has won as much as they lost.',
    floor: 'You call your supervisor, for a fault that you may not put right yourself.',
    sorry: 'You have refused their bet, and they accept that.',
    'asks-bank': 'Before the deal, a player wants to take the house’s place against the others.',
    'asks-co-bank': 'Before the deal, a player wants to share the bank with the house.',
    houseHead: 'The stacks are dealt, and the banker does not want to choose which goes out first.',
    namedHead: 'The stacks are dealt, and the banker chooses which goes out first.',
    takesDragon: 'You have offered the Dragon Hand, and the player wants it.',
    passes: 'You have offered the Dragon Hand, and the player does not want it.',
    'asks-help': 'A player does not know how to split their seven cards.',
    folds: 'A player gives up their hand, and their bet with it.',
    voidMachine: 'The machine has jammed or miscounted. This deal does not count.',
    voidExposed: 'A card has landed face up. This deal does not count.',
    voidMisdeal: 'You dealt the stacks wrongly, and called the floor. This deal does not count.',
    void: 'You went on after a fault, and the floor stops you. This deal does not count.',
    voidCount: 'You saw that the cards left were not four. This deal does not count.',
    coverFirst: 'You have tried to shake the cup with its lid off.',
    callMe: 'A die has left the cup or has been touched, and you did not call the floor.',
    diceInspected: 'The floor has checked the dice, and they may be used.',
    setAgain: 'The banker’s Low beats their own High, and you have called the floor.',
    yours: 'You have called the floor for something that a dealer may handle alone.',
    nothingWrong: 'You have called the floor, and there is no fault.',
  },
  response: {
    checkBank: 'Check whether this player may bank.',
    refuseBank: 'Say that only the house banks in this game.',
    usualHead: 'Push the house’s usual stack forward.',
    middleHead: 'Push the middle stack forward.',
    giveDragon: 'Let this player have the Dragon Hand.',
    offerOn: 'Offer the Dragon Hand to the next player.',
    help: 'Set this player’s cards for them, the house way.',
    fold: 'Take the bet, and count the seven cards face down.',
    redeal: 'Start the deal again, from the shuffle.',
    cover: 'Cover the cup, and shake it.',
    callFloor: 'Call the floor to look at the dice.',
    resetBanker: 'Set the banker’s foul hand again.',
    correct: 'Find what is wrong, and correct it yourself.',
    carryOn: 'Change nothing, and go on with the round.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/phrasebook': WordFile<'paiGow.phrasebook', typeof phrasebook>;
  }
}
addWords('games/pai-gow/phrasebook', 'paiGow.phrasebook', phrasebook);
