import { addWords, type WordFile } from '../../../../../i18n';

/** The coach’s lines in a shift. A key that ends in `Watch` narrates the same moment, and includes the answer. */
export const shiftCoach = {
  advice: {
    between: 'Watch the table. The next thing is about to happen.',
    betweenWatch: 'The dealer watches the table.',
    shiftOver: 'That is all done.',
    clearHands_arriving:
      'You have just come to the table, so show that your hands are empty. Swipe sideways across your hands.',
    clearHands_leaving: 'You are about to leave, so show that your hands are empty. Swipe sideways across your hands.',
    clearHandsWatch: 'The dealer spreads their fingers and shows both sides of their hands.',
    onTheFelt:
      'The player at {{place, word(in: paiGow.place)}} is holding something out to you. Never take it from a hand. Tap that player, and ask them to put it on the felt.',
    onTheFeltWatch: 'Nothing passes from hand to hand, so the dealer asks the player to put it down.',
    spreadCash_heap: 'A player wants to buy chips. Swipe across the cash to spread it, so that every note shows.',
    spreadCash_faces: 'This house shows both sides of the cash. Swipe across it again to turn it over.',
    spreadCashWatch: 'The dealer spreads the cash for the cameras.',
    callChange:
      'Add up the notes yourself, whatever the player said. Then tap “Change…” under the cash, type that amount, and tap Call.',
    callChangeWatch: 'The notes come to {{sum, money}}. The dealer calls that amount.',
    'announce_cheque-change': 'The player wants smaller chips. Tap “Cheque change” first.',
    'announce_colour-in': 'The player wants larger chips. Tap “Colour coming in” before you touch theirs.',
    announce_foreign: 'These chips are another casino’s. Tap “Foreign cheques”, and let the floor decide.',
    announce_toke: 'Tap “Toke”, so that the floor knows that this chip is a tip.',
    announce_introduce: 'Tell the players who takes over. Tap “Your new dealer”.',
    announceWatch: 'The dealer says aloud what is about to happen.',
    awaitAnswer: 'Wait for the floor’s answer.',
    awaitAnswer_credit: 'Leave the duplicate on the felt. Wait for the guard to bring back the original.',
    awaitAnswer_dealer: 'Wait for the other dealer to finish and step away.',
    awaitAnswerWatch: 'The dealer waits, and touches nothing.',
    'bringOut_buy-in':
      'Bring out chips that are worth the same as the cash. Tap a tube for one chip, or pull up from it for more.',
    'bringOut_cheque-change':
      'Bring out smaller chips that are worth the same as the player’s. Tap a tube for one chip, or pull up from it for more.',
    'bringOut_colour-up':
      'Add up the player’s chips, and bring out the same value in larger ones. Tap a tube for one chip, or pull up from it for more.',
    bringOut_credit: 'Bring out the chips that the slip lists, colour by colour. Pull up from a tube to take many.',
    bringOutWatch:
      'The dealer needs {{sum, money}}, and brings out {{number}} of the {{colour, word(in: chips.colour)}} chips.',
    putBack: 'The chips that you brought out are not right. Drag them back to the rack, and count again.',
    putBackWatch: 'The dealer puts the chips back, and starts again.',
    proveChips_incoming:
      'Prove the chips that came in, on your left. Flick them sideways, to cut them into piles that can be counted.',
    proveChips_outgoing:
      'Prove the chips that you brought out, on your right. Flick them sideways, to cut them into piles that can be counted.',
    proveChipsWatch: 'The dealer cuts the chips into equal piles, and spreads one, so that the cameras can count them.',
    handOver:
      'Drag the chips that you brought out to the felt in front of the player at {{place, word(in: paiGow.place)}}. Never pass them hand to hand.',
    handOver_security: 'Everyone has signed. Drag the chips to the guard.',
    handOverWatch: 'The dealer pushes the chips across the felt.',
    dropCash: 'The player has the chips. Now drag the cash to the drop slot, at the bottom right.',
    dropCashWatch: 'Only now does the cash go into the drop box.',
    rackChips: 'Put away the chips that came in. Drag the {{colour, word(in: chips.colour)}} chips to their own tube.',
    rackChipsWatch: 'Each colour goes into its own tube.',
    offerColourUp:
      'The player at {{place, word(in: paiGow.place)}} is leaving with many small chips. Tap that player, and offer to colour up.',
    offerColourUpWatch: 'The dealer offers larger chips to the player who is leaving.',
    sendToCage:
      'A table never gives cash for chips. Tap the player at {{place, word(in: paiGow.place)}}, and send them to the cage.',
    sendToCageWatch: 'Only the cage gives cash for chips, so the dealer sends the player there.',
    giveBack:
      'The floor will not take these chips. Drag them back to the felt in front of the player at {{place, word(in: paiGow.place)}}.',
    giveBackWatch: 'The dealer pushes the chips back to the player.',
    thank:
      'The player at {{place, word(in: paiGow.place)}} has given you a tip. It is on your left. Tap that player, and thank them.',
    thankWatch: 'The dealer thanks the player for the tip.',
    tapTip:
      'A dealer knocks a tip on the rack, to make the floor look. Drag the tip to the rack and let go. It knocks, and comes back.',
    tapTipWatch: 'The dealer taps the tip on the rack.',
    boxTip: 'Now drag the tip to the tip box, at the bottom left.',
    boxTipWatch: 'With an outstretched arm, the dealer drops the tip in the tip box.',
    askPush:
      'The bet that was made for you pushed, so the player decides who keeps it. Tap the player at {{place, word(in: paiGow.place)}}, and ask.',
    askPushWatch: 'After a push, the dealer asks the player who keeps the bet.',
    dealerBet_take:
      'The bet for you at {{place, word(in: paiGow.place)}} loses with the player’s. Drag it to the rack.',
    dealerBet_pay:
      'The bet for you at {{place, word(in: paiGow.place)}} wins with the player’s. Tap the same chips out of the rack, then drag them onto it. Leave it there until the cards are gathered.',
    dealerBetWatch: 'The bet for the dealer is settled just after the player’s own.',
    countTube:
      'Count the rack against the slip, one colour at a time. Tap the {{colour, word(in: chips.colour)}} tube, and compare its chips with that line of the slip.',
    countTube_next:
      'Compare those chips with their line of the slip. Then tap the {{colour, word(in: chips.colour)}} tube.',
    countTube_again:
      'The floor has written a new slip. Tap the {{colour, word(in: chips.colour)}} tube, and count it against the new slip.',
    countTubeWatch: 'The dealer counts the {{colour, word(in: chips.colour)}} chips. They come to {{sum, money}}.',
    checkPaper:
      'Does every line of the slip match the chips that you counted? If so, drag the pen onto the slip. If not, tap “Floor!”.',
    checkPaper_fill:
      'Check the slip’s table number, each colour and the total. If all are right, drag the pen onto the slip. If not, tap “Floor!”.',
    checkPaper_credit:
      'Check the slip’s table number and its total. If both are right, drag the pen onto the slip. If not, tap “Floor!”.',
    checkPaperWatch: '{{error, word(in: paiGow.advice.paperIs)}}',
    paperIs: {
      none: 'The slip is right, so the dealer signs it.',
      table: 'The slip names another table, so the dealer calls the floor.',
      line: 'One line of the slip does not match the chips, so the dealer calls the floor.',
      total: 'The slip’s total is wrong, so the dealer calls the floor.',
    },
    signLabel: 'Drag the pen onto the card seal, to sign it.',
    signLabelWatch: 'The dealer and the floor sign the seal.',
    filePaper_box: 'Drag {{paper, word(in: paiGow.advice.paper)}} to the drop slot.',
    filePaper_rack: 'Drag the duplicate onto the rack. The floor locks it in with the chips.',
    filePaper_security: 'Drag the other slip to the guard, who takes it back to the cage.',
    filePaperWatch_box: 'The dealer drops {{paper, word(in: paiGow.advice.paper)}} in the box.',
    filePaperWatch_rack: 'The duplicate is locked in with the chips, where it can be read.',
    filePaperWatch_security: 'The guard takes the other slip back to the cage.',
    paper: {
      original: 'the original slip',
      duplicate: 'the duplicate',
      corrected: 'the corrected slip',
      notice: 'the error notice',
    },
    spreadDeck: 'This is a new deck. Swipe sideways across it, to spread it face up.',
    spreadDeckWatch: 'The dealer spreads the new deck face up.',
    checkDeck_faces:
      'Read each suit from the ace to the king, and find the joker. If a card is missing or is there twice, tap “Floor!”. If not, swipe sideways to turn the cards over.',
    checkDeck_backs:
      'Look at every back. If one is marked or torn, tap “Floor!”. If not, swipe sideways to turn them face up, as for the first player.',
    checkDeckWatch: '{{flaw, word(in: paiGow.advice.deckIs)}}',
    deckIs: {
      none: 'Nothing is wrong on this side, so the dealer turns the cards over.',
      missing: 'A card is missing, so the dealer calls the floor.',
      twice: 'A card is there twice, so the dealer calls the floor.',
      back: 'One back is marked, so the dealer calls the floor.',
    },
    stackDeck_wash: 'The deck is good. Draw a circle over the cards with your finger, to wash them.',
    stackDeck_stack: 'Swipe down over the cards, to square them into a deck.',
    stackDeckWatch: 'The dealer washes the cards and squares them up.',
    bagDeck: 'Drag the used cards into the bag.',
    bagDeckWatch: 'The used cards are sealed in a bag.',
    stepAway_relief: 'Your relief can take over now. Drag your hands off the left edge of the table.',
    stepAway_closing: 'The table is closed. Drag your hands off the left edge of the table.',
    stepAwayWatch: 'The dealer steps away from the table.',
    tapShoulder:
      'Your break is over, and now you are the relief. Tap the other dealer, at the left edge, on the shoulder.',
    tapShoulderWatch: 'Back from the break, the dealer taps the other dealer’s left shoulder.',
    checkLimits: 'The limits may have changed while you were away. Tap the sign with the table’s limits.',
    checkLimitsWatch: 'The dealer reads the limits: {{min, money}} to {{max, money}}.',
    reportPlayer_young:
      'The player at {{place, word(in: paiGow.place)}} looks young, and nobody under 21 may play. Tap that player, and tell the floor or ask for identification.',
    'reportPlayer_under-age':
      'The card shows that the player at {{place, word(in: paiGow.place)}} is under 21. Tap that player, and tell the floor.',
    reportPlayer_drunk:
      'The player at {{place, word(in: paiGow.place)}} seems drunk. Leave their cash where it is. Tap that player, and tell the floor.',
    reportPlayer_distressed:
      'The player at {{place, word(in: paiGow.place)}} shows signs of problem gambling. Give no advice yourself. Tap that player, and tell the floor.',
    reportPlayerWatch: 'The dealer has noticed something about this player, and quietly tells the floor.',
    follows: {
      'hands-not-cleared': 'The shift goes on.',
      'hand-to-hand': 'The shift goes on.',
      silence: 'The shift goes on.',
      'wrong-call': 'The shift goes on.',
      'quiet-tip': 'The shift goes on.',
      solicited: 'The shift goes on.',
      'dealer-bet-order': 'The shift goes on.',
      'not-introduced': 'The shift goes on.',
      counselled: 'The shift goes on.',
      'false-alarm': 'The shift goes on.',
      'not-reported': 'The floor has seen it too, and speaks to the player.',
    },
  },
};

declare module '../../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/shift/coach': WordFile<'paiGow', typeof shiftCoach>;
  }
}
addWords('games/pai-gow/shift/coach', 'paiGow', shiftCoach);
