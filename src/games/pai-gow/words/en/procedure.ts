/** The procedure of a round, with one sentence for each step. */
export const procedure = {
  bets: 'Wait until every bet is down. Refuse any that is under {{min, money}} or over {{max, money}}.',
  shuffle: 'Shuffle the 53 cards: {{moves, word(in: paiGow.move)}}.',
  deal: 'Deal seven stacks of seven, a card at a time: {{passes, word(in: paiGow.passes)}}.',
  stub: 'Spread the rest face down. Four cards go in the discard holder; for any other number, call the floor.',
  headTail:
    'Push {{head, word(in: paiGow.slot)}} forward as the Dragon Head. Turn {{tail, word(in: paiGow.slot)}} sideways as the Dragon Tail.',
  shake: 'Shake the cup {{times, word(in: paiGow.times)}}, set it down, and call “No more bets”.',
  read: 'Lift the lid and call the total. If a die is stacked or on edge, call “No dice” and shake again.',
  deliver:
    'With the cup open, count {{counting, word(in: paiGow.direction)}} through every place, empty or not. The banker is 1: that is you, unless a player banks. The Head goes to the counted place, and the other stacks follow {{delivery, word(in: paiGow.direction)}}, one to every place, the Tail last.',
  cup: 'Cover the cup, shake it, and put it back on your right.',
  load: 'Riffle once and load the machine. Call “No more bets”, then press its button.',
  number: 'Call the number that the machine shows.',
  packets:
    'Count {{counting, word(in: paiGow.direction)}} through every place, empty or not. The banker is 1: that is you, unless a player banks. The first packet goes to the counted place, and the others follow {{delivery, word(in: paiGow.direction)}}, one to every place.',
  machineStub:
    'After the seventh packet, spread the rest face down. Four cards go in the discard holder; for any other number, call the floor.',
  deadHands: 'Put the hands at seats with no bet in the discard holder, unseen.',
  set: 'When every player has set High and Low, open your hand and set it the house way.',
  'settle_in-turn': 'From right to left, open each hand and take, push or pay it before the next.',
  'settle_losers-first': 'From right to left, open each hand and take the losers. Then pay the winners.',
  'set_face-up': 'Open your hand and set it the house way, face up. Only then do the players set theirs.',
  dragon:
    'Offer the first hand that landed on an empty seat to each player in turn, counter-clockwise. Whoever takes it bets as much again, and it is settled last.',
  wins_standard: 'A win pays even money, less commission: {{rounding, word(in: paiGow.rate)}}.',
  wins_free: 'A win pays even money, with no commission.',
  'wins_face-up':
    'A win pays even money, with no commission. When your seven cards are an ace-high pai gow, every main bet pushes.',
  'wins_queen-high':
    'A win pays even money, with no commission. When your seven cards are a queen-high pai gow, every main bet pushes.',
  fortune:
    'A Fortune bet of {{from, money}} or more gets an Envy button before the deal. Settle each Fortune bet after its seat’s main bet, and Envy after the last seat.',
  noBanking: 'The house banks every hand.',
  whoMayBank:
    'A player who asks gets the marker if they played the last house-banked hand, did not bank the last round, and can cover every bet. Never offer it.',
  coBank: 'A player may co-bank: the house takes half of the bank, and you set the bank’s hand the house way.',
  houseBet: 'The house plays as one more player, for what the banker bet last time.',
  bankerCut: 'Offer the banker a cut before your own.',
  namedHead_right:
    'The banker may name any stack as the Head. The others follow from right to left, wrapping round, and the last is the Tail.',
  namedHead_left:
    'The banker may name any stack as the Head. The others follow from left to right, wrapping round, and the last is the Tail.',
  bankerShakes:
    'Shake the cup, then hand it to the banker to shake. Only you lift the lid. The count starts with the banker as 1.',
  bankerSets: 'The banker’s hand has no bet, but it is not dead. The banker sets last.',
  bankerFirst:
    'Set the house’s hand, open the banker’s, and settle the house’s bet. Then move the banker’s hand in front of you.',
  pooling:
    'Compare each player with the banker, who wins copies. Pool the losing bets, and pay the winners last. Side bets stay with the house.',
  bankNet: 'The banker owes {{percent}}% once, on their net win. Then pass them the pool.',
  bankNet_free: 'Pass the banker what is left in the pool.',
  wheel_second: 'Among straights, only A-K-Q-J-10 beats A-2-3-4-5.',
  wheel_lowest: 'A-2-3-4-5 is the lowest straight.',
  pays: 'For {{hand, word(in: paiGow.fortuneHand)}}, Fortune pays {{odds, grouped}} to 1, and Envy {{envy, money}}.',
  gather: 'When every bet is settled, gather the cards.',
};
