import { addWords, type WordFile } from '../../../../i18n';

/** The words of the trade. `glossaryOf` explains `forms`. */
export const glossary = {
  ace: {
    term: 'Ace',
    meaning: 'The card with the letter A. It is the highest card, above K, Q, J and 10.',
    forms: 'ace, aces',
  },
  audition: {
    term: 'Audition',
    meaning: 'A test for a job. You deal at a real table while a manager watches.',
    forms: 'audition, auditions',
  },
  bank: {
    term: 'Bank',
    meaning: 'The side that the players play against. Usually that is you, the dealer, with the casino’s money.',
    forms: 'the bank',
  },
  banker: {
    term: 'Banker',
    meaning: 'Whoever everyone else plays against: the house, or a player who has asked to.',
    forms: 'banker, banks, banked, banking, to bank, may bank',
  },
  bet: { term: 'Bet', meaning: 'The money that a player risks on one game.', forms: 'bet, bets, betting' },
  box: {
    term: 'Box',
    meaning: 'A shuffling move that reverses the deck’s order in a few large blocks.',
    forms:
      'box, !each box, !that box, !leftmost box, !rightmost box, !middle box, !second box, !third box, !locked box, !old box, !new box',
  },
  buyIn: {
    term: 'Buy-in',
    meaning: 'A player’s purchase of chips with cash, at the table.',
    forms: 'buy-in, buy-ins, buys in',
  },
  cage: { term: 'Cage', meaning: 'The casino’s cash desk. Only the cage turns chips into cash.', forms: 'cage' },
  call: {
    term: 'Call',
    meaning: 'Fixed words that the dealer says aloud, so that the whole table hears them.',
    forms: 'a call, the call, calls, right call',
  },
  chequeChange: {
    term: 'Cheque change',
    meaning: 'Changing a player’s chips for smaller ones. Dealers also call chips cheques.',
    forms: 'cheque change',
  },
  chip: { term: 'Chip', meaning: 'A small disc that is used as money in a casino.', forms: 'chip, chips' },
  clearHands: {
    term: 'Clear hands',
    meaning: 'To spread your fingers and show both sides of your hands, so that the camera sees that they are empty.',
    forms: 'clear your hands, clear hands, clearing hands, cleared your hands',
  },
  coBank: {
    term: 'Co-bank',
    meaning: 'To share the bank with the house, half each.',
    forms: 'co-bank, co-banks, co-banking',
  },
  colourUp: {
    term: 'Colour-up',
    meaning: 'Changing a player’s chips for fewer, larger ones, usually as they leave.',
    forms: 'colour-up, colour-ups, colour up',
  },
  commission: { term: 'Commission', meaning: 'The small part of a win that the casino keeps.', forms: 'commission' },
  copy: {
    term: 'Copy',
    meaning: 'Two hands of exactly the same ranks. The player loses that hand.',
    forms: 'copy, copies',
  },
  count: {
    term: 'Count',
    meaning: 'Counting round the seven places, from the banker as 1, to find who gets the first hand.',
    forms: 'the count',
  },
  credit: {
    term: 'Credit',
    meaning: 'Spare chips that leave the table for the cage.',
    forms: 'a credit, credit slip, credits',
  },
  cup: { term: 'Cup', meaning: 'The covered bowl in which the three dice are shaken.', forms: 'cup' },
  cut: {
    term: 'Cut',
    meaning: 'Moving a part of the deck from the top to the bottom, after the shuffle.',
    forms: 'cut, !cut into, !cut the chips',
  },
  dead: {
    term: 'Dead hand',
    meaning: 'A hand dealt to a seat with no bet. It is discarded unseen.',
    forms: 'dead hand, dead hands, dead',
  },
  deal: { term: 'Deal', meaning: 'To give out the cards.', forms: 'deal, deals, dealt, dealing' },
  dealer: {
    term: 'Dealer',
    meaning: 'The casino worker who gives out the cards, plays against the players, and pays the winners.',
    forms: 'dealer, dealers',
  },
  deck: { term: 'Deck', meaning: 'All the cards of the game together. There are 53.', forms: 'deck' },
  discard: {
    term: 'Discard holder',
    meaning: 'The tray on the dealer’s left, for cards that are out of play.',
    forms: 'discard holder, discard, discarded',
  },
  dragonHand: {
    term: 'Dragon Hand',
    meaning:
      'An empty seat’s hand, offered to the players as a second hand. It has nothing to do with the Dragon Head.',
    forms: 'Dragon Hand',
  },
  dropBox: { term: 'Drop box', meaning: 'The locked box under the table, for cash and papers.', forms: 'drop box' },
  duplicate: {
    term: 'Duplicate',
    meaning: 'The second sheet of a paper. The first is the original.',
    forms: 'duplicate',
  },
  envy: {
    term: 'Envy',
    meaning: 'A fixed sum paid to a large enough Fortune bet when another player holds a big hand.',
    forms: 'envy',
  },
  evenMoney: {
    term: 'Even money',
    meaning: 'A win of the same size as the bet. A bet of $10 wins $10.',
    forms: 'even money',
  },
  felt: { term: 'Felt', meaning: 'The green cloth that covers the table.', forms: 'felt' },
  fill: {
    term: 'Fill',
    meaning: 'Chips that come from the cage when the rack is low.',
    forms: 'a fill, fill slip, the fill',
  },
  fiveAces: {
    term: 'Five aces',
    meaning: 'All four aces and the joker. It is the strongest hand.',
    forms: 'five aces',
  },
  floor: {
    term: 'Floor',
    meaning: 'The dealer’s supervisor, who decides what to do when something goes wrong.',
    forms: 'floor',
  },
  flush: { term: 'Flush', meaning: 'Five cards of one suit.', forms: 'flush, flushes' },
  fold: { term: 'Fold', meaning: 'To give up a hand without showing it. The bet loses.', forms: 'fold, folds, folded' },
  fortune: { term: 'Fortune', meaning: 'A side bet on the best hand in a player’s seven cards.', forms: 'Fortune' },
  foul: {
    term: 'Foul',
    meaning: 'A wrong way to split seven cards: Low is stronger than High, or they are not five cards and two.',
    forms: 'foul, fouls',
  },
  fourAlike: { term: 'Four of a kind', meaning: 'Four cards of the same rank.', forms: 'four of a kind' },
  fullHouse: {
    term: 'Full house',
    meaning: 'Three cards of one rank, and two of another.',
    forms: 'full house, full houses',
  },
  hand: {
    term: 'Hand',
    meaning: 'A group of cards that one person plays together.',
    forms:
      'hand, hands, !by hand, !hand it, !hand the, !hands the, !hands it, !hands them, !stop their hand, !clear your hands, !train your hands, !your hands are empty, !across your hands, !sides of your hands, !from a hand, !drag your hands, !both sides of their hands, !hand to hand',
  },
  head: {
    term: 'Dragon Head',
    meaning: 'The stack that is pushed forward, and delivered first.',
    forms: 'Dragon Head, Head',
  },
  high: { term: 'High', meaning: 'The five-card hand.', forms: 'High, !high pair, !high pairs' },
  highCard: {
    term: 'High card',
    meaning: 'Five cards with no pair, straight or flush. It is the weakest kind of hand.',
    forms: 'high card',
  },
  house: {
    term: 'House',
    meaning: 'The casino. The dealer plays for the house, with the house’s money.',
    forms: 'house',
  },
  joker: {
    term: 'Joker',
    meaning:
      'An extra card, with a star or a clown on it. It is an ace, unless it completes a straight or a flush in High.',
    forms: 'joker',
  },
  limits: {
    term: 'Limits',
    meaning: 'The smallest and the largest bet that this table accepts.',
    forms: 'limits, limit',
  },
  low: { term: 'Low', meaning: 'The two-card hand.', forms: 'Low, !low pair, !low pairs' },
  mainBet: {
    term: 'Main bet',
    meaning: 'The bet on a player’s High and Low, in the large circle.',
    forms: 'main bet, main bets',
  },
  misdeal: { term: 'Misdeal', meaning: 'A deal in which a hand gets the wrong number of cards.', forms: 'misdeal' },
  noDice: {
    term: 'No Dice',
    meaning: 'The call for a throw in which a die is stacked or on edge. It is thrown again.',
    forms: 'No Dice, No dice',
  },
  packet: {
    term: 'Packet',
    meaning: 'Seven cards as the machine hands them out.',
    forms: 'packet, packets, !small packet, !small packets',
  },
  paiGow: {
    term: 'Pai gow',
    meaning: 'Seven cards with no pair, straight or flush.',
    forms: 'pai gow, !pai gow poker',
  },
  pair: { term: 'Pair', meaning: 'Two cards with the same number or letter.', forms: 'pair, pairs' },
  pool: {
    term: 'Pool',
    meaning: 'The losing bets, held for a player who banks until the winners are paid.',
    forms: 'pool, pooled',
  },
  prove: {
    term: 'Prove',
    meaning: 'To cut chips into equal piles and spread one, so that anyone can count them.',
    forms: 'prove the chips, prove chips, prove them, cut and prove, proved, proving',
  },
  push: {
    term: 'Push',
    meaning: 'A bet that neither wins nor loses. No money moves.',
    forms: 'push, pushes, !push the, !pushes the, !push it, !push them, !push forward, !push up',
  },
  rack: { term: 'Rack', meaning: 'The tray of the house’s chips, in front of the dealer.', forms: 'rack' },
  rank: {
    term: 'Rank',
    meaning: 'A card’s number or letter. From the highest: A, K, Q, J, then 10 down to 2.',
    forms: 'rank, ranks',
  },
  relief: { term: 'Relief', meaning: 'The dealer who takes over your table when you go on a break.', forms: 'relief' },
  restack: {
    term: 'Restack',
    meaning: 'To put a bet’s chips in order, with the highest value at the bottom.',
    forms: 'restack, restacked, restacking',
  },
  riffle: {
    term: 'Riffle',
    meaning: 'A shuffling move that mixes the two halves of the deck into each other.',
    forms: 'riffle, riffles, riffled',
  },
  round: {
    term: 'Round',
    meaning: 'One whole game, from the bets until the last winner is paid.',
    forms: 'a round, the round, this round, last round, whole round',
  },
  set: {
    term: 'Set',
    meaning: 'To split seven cards into High and Low.',
    forms: 'set, sets, setting, !set down, !set it down, !sets it down, !set the cup, !set hand',
  },
  settle: {
    term: 'Settle',
    meaning: 'To finish a bet: take it, pay it, or leave it as a push.',
    forms: 'settle, settles, settled, settling',
  },
  shuffle: {
    term: 'Shuffle',
    meaning: 'To mix the cards, so that nobody knows their order.',
    forms: 'shuffle, shuffles, shuffling',
  },
  sideBet: {
    term: 'Side bet',
    meaning: 'An extra bet beside the main bet, with rules of its own.',
    forms: 'side bet, side bets',
  },
  single: { term: 'Single', meaning: 'A card with no other of its rank in the hand.', forms: 'single, singles' },
  sizeIn: {
    term: 'Size in',
    meaning: 'To stand a pay against its bet, at the same height.',
    forms: 'size in, sized in, sizing in',
  },
  stack: {
    term: 'Stack',
    meaning: 'A pile of seven cards, face down. Each stack becomes one person’s cards. A pile of chips is a stack too.',
    forms: 'stack, stacks',
  },
  straight: {
    term: 'Straight',
    meaning: 'Five ranks in a row, in any suits. The ace may be at either end.',
    forms: 'straight, straights',
  },
  straightFlush: { term: 'Straight flush', meaning: 'Five ranks in a row, all of one suit.', forms: 'straight flush' },
  strip: {
    term: 'Strip',
    meaning: 'A shuffling move that draws small packets off the deck, reversing their order.',
    forms: 'strip, strips',
  },
  stub: { term: 'Stub', meaning: 'The cards left after the deal. There must be four.', forms: 'stub' },
  suit: { term: 'Suit', meaning: 'The sign on a card: spades, hearts, diamonds or clubs.', forms: 'suit, suits' },
  tail: {
    term: 'Dragon Tail',
    meaning: 'The stack that is turned sideways, and delivered last.',
    forms: 'Dragon Tail, Tail',
  },
  take: {
    term: 'Take, pay',
    meaning: 'To take is to collect a losing bet for the house. To pay is to give a winner their money.',
    forms: 'take and pay',
  },
  threeAlike: { term: 'Three of a kind', meaning: 'Three cards of the same rank.', forms: 'three of a kind' },
  tipBox: { term: 'Tip box', meaning: 'The locked box for the dealers’ tips.', forms: 'tip box' },
  toke: { term: 'Toke', meaning: 'The dealers’ word for a tip.', forms: 'toke, tokes' },
  tube: { term: 'Tube', meaning: 'One row of the rack. It holds chips of one colour.', forms: 'tube, tubes' },
  void: { term: 'Void', meaning: 'Cancelled. No bet wins or loses, and the cards are dealt again.', forms: 'void' },
  wash: { term: 'Wash', meaning: 'Mixing the cards face down, spread out on the felt.', forms: 'wash' },
  way: { term: 'House way', meaning: 'The fixed rules by which the dealer must set a hand.', forms: 'house way' },
  wild: {
    term: 'Wild',
    meaning: 'A wild card can stand for any card. In this game, the joker is not wild.',
    forms: 'wild',
  },
  wheel: { term: 'Wheel', meaning: 'The straight A-2-3-4-5.', forms: 'wheel' },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/glossary': WordFile<'paiGow.glossary', typeof glossary>;
  }
}
addWords('games/pai-gow/glossary', 'paiGow.glossary', glossary);
