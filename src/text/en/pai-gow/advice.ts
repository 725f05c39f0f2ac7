const TAKEN = '{{reason, word(in: paiGow.reason)}}. The dealer takes the bet.';
const PUSHED = '{{reason, word(in: paiGow.reason)}}. That is a push.';
const PAID = '{{reason, word(in: paiGow.reason)}}. {{winning, word(in: paiGow.paid)}}';

/**
 * The coach's lines. A plain key tells the trainee what to do and leaves the judging to them;
 * its `Watch` twin narrates the same moment, answer included.
 */
export const advice = {
  waitForBets: 'Wait until every bet is down. Check each against the limits: {{min, money}} to {{max, money}}.',
  waitForBetsWatch: 'The dealer waits for the bets, and checks each against the limits.',
  limits: 'One bet is outside the limits of {{min, money}} to {{max, money}}. Tap it and refuse it.',
  limitsWatch: 'The bet at {{place, word(in: paiGow.place)}} is outside the limits, so the dealer refuses it.',
  lateBet:
    'The bet at {{place, word(in: paiGow.place)}} was {{stake, money}} when betting closed. Tap it and refuse the change.',
  lateBetWatch: 'A player changes a bet after betting has closed. The dealer puts it back to {{stake, money}}.',
  shuffle_riffle:
    'Shuffle: {{moves, word(in: paiGow.move)}}. Move {{nth}} of {{of}}: flick the deck sideways to riffle.',
  shuffle_strip:
    'Shuffle: {{moves, word(in: paiGow.move)}}. Move {{nth}} of {{of}}: flick the deck downwards to strip.',
  shuffle_box: 'Shuffle: {{moves, word(in: paiGow.move)}}. Move {{nth}} of {{of}}: tap the deck and choose Box.',
  shuffle_wash: 'Shuffle: {{moves, word(in: paiGow.move)}}. Move {{nth}} of {{of}}: tap the deck and choose Wash.',
  shuffle_cut: 'Now cut: drag the top half of the deck off, away from you.',
  shuffle_off:
    'That was not the next move. The shuffle is {{moves, word(in: paiGow.move)}}. The slip stands: go on from move {{nth}}, {{next, word(in: paiGow.move)}}.',
  shuffleWatch: 'The shuffle is always the same: {{moves, word(in: paiGow.move)}}.',
  machineShuffle: 'Riffle the deck once: flick it sideways.',
  machineShuffleWatch: 'With a machine, the deck gets one riffle.',
  load: 'Drag the deck into the machine. There is no cut.',
  loadWatch: 'The deck goes into the machine, uncut.',
  machineNoMoreBets: 'Call “No more bets” before the machine shows its number.',
  machineNoMoreBetsWatch: 'Betting closes before the machine shows its number.',
  press: 'Press the machine’s button for the number and the first packet.',
  pressWatch: 'The machine picks a number from 1 to 7, in place of the dice.',
  'deal_by-turns':
    'Sweep along the seven places: left to right, then back, until each has seven cards. Pass {{pass}} of 7.',
  'deal_left-to-right': 'Sweep along the seven places from left to right, lifting between passes. Pass {{pass}} of 7.',
  'dealWatch_by-turns': 'Seven stacks of seven, a card at a time: left to right, then right to left, by turns.',
  'dealWatch_left-to-right': 'Seven stacks of seven, a card at a time, always from left to right.',
  misdeal: 'Your stacks are uneven. Do not try to mend them: call the floor.',
  spread: 'Drag across the cards that are left, to spread them face down.',
  spreadWatch: 'What is left is spread face down, for all to count.',
  countStub: 'Count them. If there are four, drag them to the discard holder. If not, call the floor.',
  countStubWatch: 'Four cards prove that 49 were dealt. They go in the discard holder.',
  countStubWatch_wrong: '{{left}} cards are left, not four, so a hand is wrong. The dealer calls the floor.',
  square: 'The mark on {{slot, word(in: paiGow.slot)}} does not belong there. Tap it and square it up.',
  head: 'Push {{head, word(in: paiGow.slot)}} a little way forward. It is the Dragon Head, delivered first.',
  headWatch: 'The dealer pushes {{head, word(in: paiGow.slot)}} forward. It is the Dragon Head, delivered first.',
  tail: 'Twist {{tail, word(in: paiGow.slot)}} sideways. It is the Dragon Tail, delivered last.',
  tailWatch: 'The dealer turns {{tail, word(in: paiGow.slot)}} sideways. It is the Dragon Tail, delivered last.',
  shake: 'Hold the cup and shake it out and back {{times, word(in: paiGow.times)}}. Then let go.',
  shakeWatch: 'The cup is shaken {{times, word(in: paiGow.times)}}.',
  setDown: 'That is enough. Let go, to set the cup down.',
  setDownWatch: 'The cup is set down gently.',
  noMoreBets: 'Call “No more bets” before you lift the lid.',
  noMoreBetsWatch: 'Betting closes before anyone sees the dice.',
  liftLid: 'Drag the lid off the cup.',
  liftLidWatch: 'The lid comes off.',
  readDice: 'Look at the dice. If all three lie flat, call their total. If one is stacked or on edge, call “No dice”.',
  readDiceWatch: 'All three dice lie flat. They show {{faces, list}}, so the dealer calls {{number}}.',
  readDiceWatch_bad: 'Look closely: {{lie, word(in: paiGow.lie)}}. The dealer calls “No dice”.',
  coverAgain: 'That throw does not count. Drag the lid back on, to shake again.',
  coverAgainWatch: 'The lid goes back on for a new throw.',
  readMachine: 'Call the number on the machine.',
  readMachineWatch: 'The machine shows {{number}}, and the dealer calls it.',
  deliverFirst_hand:
    'Count to {{number}}, {{direction, word(in: paiGow.direction)}} from {{from, word(in: paiGow.countFrom)}} as 1, empty seats too. Drag the Dragon Head there.',
  deliverFirst_machine:
    'Count to {{number}}, {{direction, word(in: paiGow.direction)}} from {{from, word(in: paiGow.countFrom)}} as 1, empty seats too. Drag the first packet there.',
  deliverFirstWatch:
    'With {{from, word(in: paiGow.banker)}} as 1, {{direction, word(in: paiGow.direction)}}, {{number}} counts to {{place, word(in: paiGow.place)}}. The first hand goes there.',
  deliverNext_hand:
    'Take the stacks {{run, word(in: paiGow.run)}}, and drag each to the next place, {{direction, word(in: paiGow.direction)}}. Empty seats get one, and so do you.',
  deliverNext_wrapped:
    'Take the stacks {{run, word(in: paiGow.run)}}, then on from the other end. Drag each to the next place, {{direction, word(in: paiGow.direction)}}, empty seats and your own too.',
  deliverNext_machine:
    'Drag the next packet to the next place, {{direction, word(in: paiGow.direction)}}. Empty seats get one, and so do you.',
  deliverNextWatch:
    'The other hands follow {{direction, word(in: paiGow.direction)}}, one to every place, empty or not.',
  cupAway_cover: 'The hands are out. Drag the lid back onto the cup.',
  cupAway_shake: 'Shake the cup, then drag it to its saucer on your right.',
  'cupAway_put-away': 'Drag the cup to its saucer on your right.',
  cupAwayWatch: 'Only now is the cup covered, shaken and put back on the right.',
  deadHands: 'Drag each hand at a seat with no bet to the discard holder. Do not look at it.',
  deadHands_banker:
    'Drag each hand at an empty seat to the discard holder, unseen. Leave the banker’s: it has no bet, but it plays.',
  deadHandsWatch: 'Hands at seats with no bet are dead. They go in the discard holder unseen.',
  deadHandsWatch_banker: 'Hands at empty seats are dead, and go in the discard holder unseen. The banker’s stays.',
  waitForHands: 'Wait until every player has put down a High and a Low hand.',
  waitForHandsWatch: 'The dealer’s cards stay down until every player has set.',
  openOwn: 'Everyone has set. Flick your own cards to open them.',
  openOwnWatch: 'Everyone has set, so the dealer opens the house’s hand.',
  set: 'Set it the house way: tap the two cards for Low, then confirm. Rules shows the house way.',
  setWatch: '{{rule, word(in: paiGow.ruleName)}}: the house way puts {{dueLow, cards}} in Low.',
  'openSeat_in-turn': 'Work from right to left. Flick the cards at {{place, word(in: paiGow.place)}} to open them.',
  'openSeat_losers-first':
    'Losers first, from right to left; winners wait. Flick the cards at {{place, word(in: paiGow.place)}} to open them.',
  openSeat_waits:
    'That hand wins, but winners are paid last. Leave its bet for now, and open {{place, word(in: paiGow.place)}}.',
  openSeatWatch: 'Working from right to left, the dealer opens {{place, word(in: paiGow.place)}}.',
  openSeatWatch_waits:
    'That hand wins, but winners are paid last. The dealer goes on to {{place, word(in: paiGow.place)}}.',
  backToSeat: 'Go back to {{place, word(in: paiGow.place)}}, and show its hand again to settle it.',
  backToSeatWatch: 'The dealer goes back to settle {{place, word(in: paiGow.place)}}.',
  settle:
    'You win ties. If they win both, tap out {{winning, word(in: paiGow.winning)}} and Pay. One: Push. Neither, or foul: drag it to the rack.',
  settleWatch_take: TAKEN,
  settleWatch_tie: PUSHED,
  settleWatch_pay: PAID,
  commission:
    'You paid in full, so now collect the commission ({{rounding, word(in: paiGow.rate)}}): count it out, and press Commission.',
  gather: 'Every bet is settled. Drag your cards to the discard holder to gather them all.',
  gatherWatch: 'Every bet is settled, so the cards are gathered.',
  gather_banker: 'Every bet is settled. Drag the banker’s cards to the discard holder to gather them all.',

  lateBet_new: 'The bet at {{place, word(in: paiGow.place)}} was placed after betting closed. Tap it and refuse it.',
  lateBetWatch_new: 'A player slips a new bet in after betting has closed. The dealer hands it back.',
  exposed: 'A card has landed face up. Stop, and call the floor.',
  exposedWatch: 'A card lands face up. The dealer stops and calls the floor.',
  machineFault_jam: 'The machine has jammed. Leave it alone, and call the floor.',
  machineFault_count: 'The machine counts {{cards}} cards, not 53. Call the floor.',
  machineFaultWatch_jam: 'The machine jams. The dealer leaves it alone and calls the floor.',
  machineFaultWatch_count: 'The machine counts {{cards}} cards, not 53, so the dealer calls the floor.',
  tampered_out: 'A die has jumped out of the cup. Leave it where it lies, and call the floor.',
  tampered_touched: 'A player has touched a die. Call the floor.',
  tamperedWatch_out: 'A die jumps out of the cup. The dealer leaves it and calls the floor.',
  tamperedWatch_touched: 'A player touches a die, so the dealer calls the floor.',
  help: 'A player is asking for help. Drag their cards in front of you, to set them.',
  helpWatch: 'A player asks for help, and the dealer takes up their cards.',
  set_help: 'Set the player’s cards the house way, just as you would your own.',
  takeFold: 'This player has folded. The bet loses; do not open the cards.',
  takeFoldWatch: 'This player has folded, so the bet loses and the cards stay face down.',
  countFold: 'Count the folded cards face down, to see that all seven are there: drag sideways across them.',
  countFoldWatch: 'The folded cards are counted face down: all seven are there.',
  discardFold: 'Drag the folded cards to the discard holder.',
  discardFoldWatch: 'The folded cards go in the discard holder.',

  request:
    'Drag the marker to {{place, word(in: paiGow.place)}} if they played the last house hand, did not just bank, and can cover all {{cover, money}}. If not, tap them and refuse.',
  request_shared:
    'Drag the marker to {{place, word(in: paiGow.place)}} if they played the last house hand, did not just bank, and can cover half, {{cover, money}}. If not, tap them and refuse.',
  request_off: 'A player asks to bank, but the house banks every hand in this game. Tap the player and refuse.',
  requestWatch_allowed:
    'This player played the last house hand, did not just bank, and has {{chips, money}} to cover {{cover, money}}. They get the marker.',
  requestWatch_shared:
    'This player may co-bank: their {{chips, money}} covers their half, {{cover, money}}. They get the marker.',
  'requestWatch_sat-out':
    'This player asks to bank, but sat out the last hand that the house banked. The dealer refuses.',
  requestWatch_twice: 'This player asks to bank, but banked the last round. The dealer refuses.',
  requestWatch_short:
    'This player asks to bank, but {{chips, money}} does not cover {{cover, money}}. The dealer refuses.',
  requestWatch_off: 'This player asks to bank, but no player banks in this game. The dealer refuses.',
  houseBet:
    'The house is now just another player. It bets the banker’s last bet, shown at their seat: tap that out of the rack, and press Bet.',
  houseBetWatch: 'The house is now just another player. It bets what the banker bet last time: {{sum, money}}.',
  'shuffle_offer-cut': 'The banker may cut first. Drag the deck to their seat to offer it.',
  head_named: 'The banker has named the Head. Push {{head, word(in: paiGow.slot)}} forward.',
  headWatch_named: 'The banker names {{head, word(in: paiGow.slot)}} as the Head, so that is the one pushed forward.',
  tail_named:
    'The stacks run {{run, word(in: paiGow.run)}} from the Head and wrap round, so {{tail, word(in: paiGow.slot)}} goes last. Twist it sideways as the Tail.',
  tailWatch_named:
    'The stacks run {{run, word(in: paiGow.run)}} from the Head and wrap round, so {{tail, word(in: paiGow.slot)}} goes last and is the Tail.',
  handCup: 'The banker has the last shake. Drag the covered cup to the seat with the marker.',
  handCupWatch: 'The banker has the last shake, so the dealer hands the cup over.',
  bankerShakes: 'Wait while the banker shakes the cup and sets it down.',
  bankerShakesWatch: 'The banker shakes the cup and sets it down.',
  lidReach: 'The banker is reaching for the lid. Tap them and stop them: only you lift it.',
  lidReachWatch: 'The banker reaches for the lid, and the dealer stops them.',
  liftLid_banker: 'Drag the lid off. Only you lift it, never the banker.',
  liftLidWatch_banker: 'Only the dealer lifts the lid, never the banker.',
  coverAgain_banker: 'That throw does not count. Drag the lid back on: the banker will shake again.',
  bankerEarly: 'The banker has started to set before the others. Tap them and ask them to wait.',
  bankerEarlyWatch: 'The banker starts to set before the others, and is asked to wait.',
  waitForHands_banker: 'Wait until every hand is down. The banker sets last.',
  waitForHandsWatch_banker: 'The players set first, then the banker. The dealer waits for them all.',
  openBanker: 'The banker’s hand is the one to beat. Open it first, before any player’s.',
  openBankerWatch: 'The banker’s hand is the one to beat, so it is opened first.',
  bankerFoul: 'The banker’s Low outranks their High. Do not settle on it: call the floor.',
  bankerFoulWatch: 'The banker’s hand is foul, so the dealer calls the floor.',
  set_banker: 'Set the bank’s hand the house way: tap the two cards for Low, then confirm.',
  settleHouse:
    'The banker wins ties. If you win both hands, tap out the house’s bet and Pay: the banker funds it. If one, tap Push. If neither, drag your bet to the pool.',
  settleHouseWatch_pool: 'The house wins neither hand, so its bet goes in the pool like any loser’s.',
  settleHouseWatch_tie: 'The house wins one hand of the two, so its bet pushes.',
  settleHouseWatch_pay: 'The house wins both hands, so the banker pays it {{bet, money}}.',
  moveBank: 'Your own hand is finished. Drag the banker’s hand in front of you: every player is compared with it.',
  moveBankWatch: 'The house’s hand is finished. The banker’s takes its place, and every player is compared with it.',
  openSeat_banked:
    'Open every hand, right to left: pool the losers, and leave winners to be paid last. Next is {{place, word(in: paiGow.place)}}.',
  backToSeat_banked:
    'The losers are pooled, so now the winners. Show the hand at {{place, word(in: paiGow.place)}} again.',
  settleBanked:
    'The banker wins ties. If the player wins neither hand, or is foul, drag the bet to the pool. If one, tap Push. If both, leave it to be paid last.',
  settleBanked_pay:
    'No loser is left, so pay this winner now. Tap out {{winning, word(in: paiGow.winning)}} and Pay: the banker funds it.',
  settleBankedWatch_pool:
    '{{reason, word(in: paiGow.reason)}}. The bet goes in the pool: it is the banker’s, not the house’s.',
  settleBankedWatch_tie: PUSHED,
  settleBankedWatch_pay: PAID,
  bankCommission:
    'The banker’s net win is the pool, {{pool, money}}, less the {{paidIn, money}} put in. Count out its commission ({{rounding, word(in: paiGow.rate)}}), and drag that to the marker.',
  bankCommission_shared:
    'The net is the pool, {{pool, money}}, less the {{paidIn, money}} put in. Count out commission on half ({{rounding, word(in: paiGow.rate)}}) and drag it to the marker.',
  bankCommissionWatch:
    'The banker’s net win is {{net, money}}. Commission is owed once, on that: {{commission, money}}.',
  bankCommissionWatch_shared:
    'The banker’s half of the net win is {{net, money}}. Commission is owed once, on that: {{commission, money}}.',
  clearPool: 'Drag the pool to the banker.',
  clearPool_free: 'The banker owes no commission. Drag the pool to them.',
  clearPoolWatch: 'What is left in the pool goes to the banker.',

  envyButton: 'Drag an Envy button to each Fortune bet of {{from, money}} or more, and to no other.',
  envyButtonWatch: 'Each Fortune bet of {{from, money}} or more gets an Envy button before the deal.',
  fortune:
    'Now Fortune: find the best hand in all seven cards. Pay it by the pay table in the corner, with no commission, or drag the bet to the rack.',
  fortuneWatch_take: 'The seven cards hold {{reason, word(in: paiGow.fortuneHand)}}, so the Fortune bet loses.',
  fortuneWatch_pay:
    'The seven cards hold {{reason, word(in: paiGow.fortuneHand)}}. Fortune pays {{odds}} to 1: {{win, money}}.',
  envy: 'Now Envy. Count out the Envy sum for each other player’s big hand, and drag it to the button at {{place, word(in: paiGow.place)}}.',
  envyWatch:
    'Another player held a big hand, so the Envy button at {{place, word(in: paiGow.place)}} is paid {{win, money}}.',
  dragon:
    'The first hand that landed on an empty seat is the Dragon Hand. Drag it to the next player counter-clockwise, to offer it.',
  dragon_next: 'They passed. Offer the Dragon Hand to the next player, counter-clockwise.',
  dragonWatch: 'The first hand that landed on an empty seat is offered as a second hand, counter-clockwise.',
  openSeat_dragon: 'The Dragon Hand is settled last. Open it now, at {{place, word(in: paiGow.place)}}.',
  openSeatWatch_dragon: 'The Dragon Hand is opened and settled last.',
  'openOwn_face-up': 'This is Face Up: open your hand and set it before the players set theirs.',
  'openOwnWatch_face-up': 'In Face Up, the dealer opens and sets before the players do.',
  'waitForHandsWatch_face-up': 'The players set their hands, with the dealer’s in view.',
  settleFree:
    'If your cards are {{variant, word(in: paiGow.pushHand)}}, push. Otherwise: player wins both, pay in full; one, push; neither, take. You win ties.',
  settleFreeWatch_take: TAKEN,
  settleFreeWatch_tie: PUSHED,
  settleFreeWatch_pay: PAID,
  done: 'The round is over.',
};
