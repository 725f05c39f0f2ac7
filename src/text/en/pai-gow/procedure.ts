/** A round, a sentence to a step. */
export const procedure = {
  bets: 'Wait until every bet is down. Refuse any that is under {{min, money}} or over {{max, money}}.',
  shuffle: 'Shuffle the 53 cards: {{moves, word(in: paiGow.move)}}.',
  deal: 'Deal seven stacks of seven, a card at a time: {{passes, word(in: paiGow.passes)}}.',
  stub: 'Spread the rest face down. Four cards go in the discard holder; for any other number, call the floor.',
  headTail:
    'Push {{head, word(in: paiGow.slot)}} forward as the Dragon Head. Turn {{tail, word(in: paiGow.slot)}} sideways as the Dragon Tail.',
  shake: 'Shake the cup {{min}} times or more, set it down, and call “No more bets”.',
  shake_range: 'Shake the cup {{min}} to {{max}} times, set it down, and call “No more bets”.',
  read: 'Lift the lid and call the total. If a die is stacked or on edge, call “No dice” and shake again.',
  deliver:
    'With the cup open, count {{counting, word(in: paiGow.direction)}} from the banker as 1. The Head goes to that place, and the other stacks follow {{delivery, word(in: paiGow.direction)}}, one to every place, the Tail last.',
  cup: 'Cover the cup, shake it, and put it back on your right.',
  load: 'Riffle once and load the machine. Call “No more bets”, then press its button.',
  number: 'Call the number that the machine shows.',
  packets:
    'Count {{counting, word(in: paiGow.direction)}} from the banker as 1. The first packet goes to that place, and the others follow {{delivery, word(in: paiGow.direction)}}, one to every place.',
  machineStub:
    'After the seventh packet, spread the rest face down. Four cards go in the discard holder; for any other number, call the floor.',
  deadHands: 'Put the hands at seats with no bet in the discard holder, unseen.',
  set: 'When every player has set High and Low, open your hand and set it the house way.',
  'settle_in-turn':
    'From right to left, open each hand and take, push or pay it before the next. Winners pay {{percent}}% commission.',
  'settle_losers-first':
    'From right to left, open each hand and take the losers. Then pay the winners, less {{percent}}% commission.',
  gather: 'When every bet is settled, gather the cards.',
};
