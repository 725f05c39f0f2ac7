import { addWords, type WordFile } from '../../../../i18n';

/** What the lessons say and ask, one idea to a screen. A question’s first answer is its right one. */
export const ideas = {
  idea: {
    player: {
      title: 'The higher card wins',
      text: 'This game is Pai Gow Poker. First, be a player. You play against the dealer, who works for the casino. The highest card is A, the ace. Then come K (king), Q (queen), J (jack), and 10 down to 2. The colour and the sign under the letter do not matter yet.',
    },
    pair: {
      title: 'A pair is stronger',
      text: 'Two cards with the same number or letter are a pair. For now, any pair beats (wins against) cards that have no pair. You will meet stronger groups in the next lesson.',
    },
    twoHands: {
      title: 'Seven cards, two hands',
      text: 'A group of cards is called a hand. You split seven cards into two hands: five cards in High, and two in Low. You want both to be strong, but your High must be stronger than your Low.',
    },
    bothHands: {
      title: 'You need to win both',
      text: 'Your High plays against the dealer’s High, and your Low against the dealer’s Low. You win money only if you win both. Play again, and see what happens.',
    },
    dealerWins: {
      title: 'The dealer can win too',
      text: 'If you win neither hand, you lose your bet. Sometimes the cards are just too weak. Play these.',
    },
    bestSplit: {
      title: 'How you split them matters',
      text: 'Try to make both hands strong. Keep your pair in High, and put the two highest of the other cards in Low.',
    },
    yourJob: {
      title: 'Now you are the dealer',
      text: 'From now on, you are the dealer. If a player wins both hands, you pay them. If they win only one, you leave their bet. If they win neither, you take their bet.',
    },
    suits: {
      title: 'Rank and suit',
      text: 'A card’s number or letter is its rank. Its sign is its suit. There are four suits, and no suit is stronger than another.',
    },
    pairs: {
      title: 'No pair, one pair, two pairs',
      text: 'A card with no other card of its rank is called a single. The weakest kind of hand has only singles, and its name is “High card”. One pair beats it, and two pairs beat one pair.',
    },
    alike: {
      title: 'Three or four of a kind',
      text: 'Three cards of the same rank are called three of a kind. Four cards of the same rank are four of a kind.',
    },
    fullHouse: { title: 'A full house', text: 'Three of a kind and a pair together are called a full house.' },
    straight: {
      title: 'A straight',
      text: 'Five ranks that follow each other in a row, with no gap, are a straight. The order is A, K, Q, J, 10, 9, and so on. The suits do not matter. An ace can be the top of a straight or the bottom, but not the middle.',
    },
    flush: { title: 'A flush', text: 'Five cards of the same suit are a flush. The same colour is not enough.' },
    straightFlush: {
      title: 'A straight flush',
      text: 'A straight with all five cards in one suit is a straight flush. Now name a few hands of any kind.',
    },
    ladder: {
      title: 'The order of the hands',
      text: 'Each kind of hand beats all the kinds that come after it in this list. Five aces needs the joker, an extra card with a star, which has its own lesson.',
    },
    sameKind: {
      title: 'Two hands of the same kind',
      text: 'When two hands are of the same kind, the higher cards win. A pair of 9s beats a pair of 8s. With two pairs, look at the higher pair first. Between two straights or two flushes, look at the highest card.',
    },
    singles: {
      title: 'Then compare the singles',
      text: 'If the pairs are equal, or there are none, compare the highest singles. If those are equal too, compare the next highest. Low has only two cards, so it can never be a straight or a flush.',
    },
    copy: {
      title: 'A copy',
      text: 'If a player’s hand has exactly the same ranks as the dealer’s, that is a copy. The suits do not matter. The player loses that one hand, but can still win the other. Later you will see this on the table, as “Copies go to the bank”.',
    },
    wheel: {
      title: 'One special straight',
      text_second:
        'The straight A-2-3-4-5 is called the wheel. By the rules that you are learning, it is the second-best straight. Only A-K-Q-J-10 beats it.',
      text_lowest:
        'The straight A-2-3-4-5 is called the wheel. By the rules that you are learning, it is the lowest straight.',
    },
    foul: {
      title: 'Low must not beat High',
      text: 'To set your cards is to split them into High and Low. If Low is stronger than High, that is a foul. A player who sets a foul loses the bet.',
    },
    houseWay: {
      title: 'The house way',
      text: 'A casino is also called the house. Players may choose how to set their cards, but a dealer may not. You must follow fixed rules, which are called the house way.',
    },
    table: {
      title: 'Your place at the table',
      text: 'Next you stand at the table, as the dealer. For now you need only your seven cards. The line at the top is your coach. It tells you what to do, and the Hint button helps if you are stuck. Sort puts your cards in order.',
    },
    jokerAce: {
      title: 'The joker is an ace',
      text: 'The deck (all the cards together) has 52 cards and one joker. Here the joker has a star on it, and on the table it has a clown. Usually, the joker counts as an ace.',
    },
    jokerStraight: {
      title: 'The joker can finish a straight',
      text: 'If High needs only one more card to be a straight, the joker can be that card.',
    },
    madeHand: {
      title: 'Keep a straight or flush in High',
      text: 'When you have no pair, look for five cards that make a straight or a flush. Keep those five in High. The other two go in Low, even if they are weak. If you can do this in more than one way, choose the way with the strongest Low.',
      text_own:
        'When you have no pair, look for five cards that make a straight or a flush. Keep those five in High. The other two go in Low, even if they are weak. This house has its own rules for some of these hands. A later lesson teaches them.',
    },
    jokerFlush: {
      title: 'The joker can finish a flush',
      text: 'Four cards of one suit and the joker make a flush. In Low, the joker is always an ace.',
    },
    settle: {
      title: 'Settle each bet',
      text: 'To settle a bet is to pay it, take it or leave it. Compare High with High, and then Low with Low. Count how many hands the player wins: two, one or none.',
    },
    push: {
      title: 'A push',
      text: 'If the player wins only one hand, no money moves. At this table you show that by tapping the Push button beside your cards.',
    },
    winner: 'Paying a winner',
    boxes: 'Where the stacks go',
    wrongStub: {
      title: 'When there are not four',
      text: 'If three or five cards are left, one stack is wrong. Do not try to mend it. Stop, and call the floor.',
    },
    dice: {
      title: 'The dice choose who is first',
      text: 'Three dice decide who gets the first stack. Add up the spots on top of all three.',
    },
    stepBack: 'Stepping back',
    tenthAndHalf: 'A tenth, then half',
    rounding: 'Round it, then pay',
    classes: 'Low, middle and high pairs',
    splitOrKeep: 'Split or keep?',
    splitting: 'To split, put the lower pair in Low. To keep, put the two highest singles there.',
    landmarks: 'A quicker way to count',
    deliver: {
      title: 'Deliver all seven',
      text: 'The Dragon Head goes to the place that you counted to. The other stacks follow {{delivery, word(in: paiGow.direction)}}, one to every place, empty or not. The Tail goes last.',
    },
    noDice: {
      title: 'A bad throw',
      text: 'All three dice must lie flat. If one leans, or lies on another, nobody can be sure of the total. Make the call, cover the cup, and shake again.',
    },
    exceptions: 'This house’s own exceptions',
    playerBanks: 'A player can be the banker',
    houseBet: 'The house bets too',
    theDay: {
      title: 'What happens on the day',
      text: 'In an audition you deal at a real table while a manager watches. It often takes 15 to 30 minutes for each game. Casinos differ, so take this lesson as general advice.',
    },
    before: {
      title: 'Before you go',
      text: 'Ask the casino for its house way, what to wear, and which papers to bring. Practise with real cards and chips too, because a screen cannot train your hands.',
    },
    voice: {
      title: 'Be right first, and be heard',
      text: 'Work at a steady pace, and check before you move any money. Make each call loudly enough for the whole table. At most Pai Gow tables the calls are in English.',
    },
    openHands: {
      title: 'Keep everything in view',
      text: 'Cameras watch every table. Keep the cards low and the chips on the felt. Show your open palms when you arrive, when you leave, and before you touch your clothes or face.',
    },
    mistake: {
      title: 'If you make a mistake',
      text: 'Every dealer makes mistakes, and the manager wants to see what you do next. Stop, leave the cards and chips as they are, and call the floor.',
    },
  },
  question: {
    houseWay: {
      ask: 'You are the dealer. How do you set your cards?',
      right: 'By the casino’s fixed rules',
      wrong: 'In the way that I think is best',
      other: 'In the way that the players ask',
      why: 'Every dealer must set the same cards in the same way, so the game is fair.',
    },
    stub: {
      ask: 'The deck has 53 cards. How many are left after seven stacks of seven?',
      right: 'Four',
      wrong: 'Three',
      other: 'Five',
      why: 'Seven stacks of seven use 49 cards, and 53 less 49 is 4.',
    },
    noMoreBets: {
      ask: 'When do you close the betting?',
      right: 'Before I lift the lid',
      wrong: 'After I read the dice',
      other: 'After the hands are delivered',
      why: 'Nobody may change a bet once the dice can be seen.',
    },
    machine: {
      ask: 'The machine is loaded. What comes next?',
      right: 'Close the betting',
      wrong: 'Press its button',
      why: 'The button shows the number, so the betting must be closed first.',
    },
    setLast: {
      ask: 'One player is still thinking. What do you do?',
      right: 'Wait, with my cards face down',
      wrong: 'Open my cards and set them',
      why: 'A player who saw your cards could use that to set theirs.',
    },
    setFirst: {
      ask: 'Who sets their cards first in this game?',
      right: 'I do',
      wrong: 'The players do',
      why: 'In Face Up, the players see your hand before they set theirs.',
    },
    whoIsTheRival: {
      ask: 'A player banks. Whose hand must the others beat?',
      right: 'That player’s',
      wrong: 'The dealer’s',
      other: 'Both',
      why: 'The banker takes the house’s part, so every bet plays against the banker’s hand.',
    },
    houseBet: {
      ask: 'The banker bet $25 last time. What does the house bet now?',
      right: '$25',
      wrong: '$50',
      other: 'Nothing',
      why: 'The house bets the same as the banker’s last bet.',
    },
    noFloor: {
      ask: 'One die lies on top of another. What do you do?',
      right: 'Make the call, and shake again',
      wrong: 'Call the floor',
      other: 'Move the die with my finger',
      why: 'This is an ordinary bad throw, which you put right yourself by shaking again.',
    },
    fortune: {
      ask: 'A player loses the main bet, but holds a flush. What happens to their Fortune bet?',
      right: 'The pay table decides',
      wrong: 'It loses with the main bet',
      why: 'Fortune depends only on the seven cards, not on who won.',
    },
    theDay: {
      ask: 'What will you mostly do at an audition?',
      right: 'Deal real rounds while someone watches',
      wrong: 'Write answers on paper',
      other: 'Play as a player',
      why: 'It is a test of dealing. The mock audition in this app rehearses its steps and rules.',
    },
    before: {
      ask: 'The casino’s house way differs from the one that you learned. Which do you use?',
      right: 'The casino’s',
      wrong: 'The one that I learned',
      other: 'Whichever makes the better hand',
      why: 'You can enter its rules under Houses on the home screen, and practise with them.',
    },
    voice: {
      ask: 'You are not sure who won a hand. What do you do?',
      right: 'Compare the hands again',
      wrong: 'Pay quickly, to look confident',
      other: 'Ask the player',
      why: 'A few seconds cost nothing, but a wrong pay costs money.',
    },
    openHands: {
      ask: 'You need to push up your glasses. What do you do first?',
      right: 'Show my open palms',
      wrong: 'Turn away from the table',
      other: 'Nothing',
      why: 'This shows the camera that you hold no chip or card. Dealers say “clear your hands”.',
    },
    mistake: {
      ask: 'You see that you paid a player too much. What do you do?',
      right: 'Stop, and call the floor',
      wrong: 'Take the chips back quietly',
      other: 'Go on, and say nothing',
      why: 'The floor decides how to put it right. A hidden mistake is much worse than an open one.',
    },
  },
  quiz: {
    sum: '{{sum, money}}',
    player: 'The player',
    youDealer: 'You, the dealer',
    suit: { s: 'Spades', h: 'Hearts', d: 'Diamonds', c: 'Clubs' },
    higher: { ask: 'Tap the higher card.', why: 'The ace is the highest card of all.' },
    pairWins: { ask: 'Tap the two cards that win.', why: 'The two 4s are a pair, so they beat the K and the Q.' },
    sameSuit: { ask: 'Tap the two cards that have the same suit.', why: 'The J and the 4 are both diamonds.' },
    fullHouse: { ask: 'Tap the full house.', why: 'It has three 5s and a pair of kings.' },
    straight: {
      ask: 'Tap the straight.',
      why: 'Q, J, 10, 9, 8 are five in a row. Of the others, one has no 6, and one has the ace in the middle.',
    },
    flush: { ask: 'Tap the flush.', why: 'Only one of these has five cards of one suit: the clubs.' },
    name: 'What is this hand called?',
    isA: {
      'high-card': 'No two cards match, and the five make nothing together.',
      pair: 'Two cards have the same rank, and the others are singles.',
      'two-pair': 'There are two different pairs, and one single.',
      'three-of-a-kind': 'Three cards have the same rank, and the other two do not match.',
      straight: 'The five ranks are in a row, but the suits differ.',
      flush: 'All five have the same suit, but the ranks are not in a row.',
      'full-house': 'Three cards have the same rank, and the other two are a pair.',
      'four-of-a-kind': 'Four cards have the same rank.',
      'straight-flush': 'The five ranks are in a row, and all have the same suit.',
    },
    jokerPairsAce: 'The joker counts as an ace, so this is a pair of aces.',
    jokerIsNoKing: 'The joker cannot be a third king. It counts as an ace, so this is only a pair of kings.',
    jokerIsEight: 'The joker stands for the missing 8.',
    jokerIsClub: 'The joker stands for a fifth club.',
    pairClass: {
      ask: 'Which class is this pair in?',
      low: 'A low pair',
      middle: 'A middle pair',
      high: 'A high pair',
      why: 'In this house, a pair of {{rank}}s counts as “{{name, word(in: paiGow.quiz.pairClass)}}”.',
    },
    order: 'From highest to lowest',
    inHand: { high: 'In High:', low: 'In Low:' },
    map: {
      players: 'The players, with their cards and bets',
      cards: 'Your seven cards',
      holder: 'Used cards',
      rack: 'The casino’s chips',
      cup: 'A cup with dice inside',
      limits: 'The bets allowed',
    },
    tapStronger: 'Tap the hand that wins.',
    kind: {
      'high-card': 'no pair',
      pair: 'a pair',
      'two-pair': 'two pairs',
      'three-of-a-kind': 'three of a kind',
      straight: 'a straight',
      flush: 'a flush',
      'full-house': 'a full house',
      'four-of-a-kind': 'four of a kind',
      'straight-flush': 'a straight flush',
      'five-aces': 'five aces',
    },
    stronger_kind:
      'The hand with {{winner, word(in: paiGow.quiz.kind)}} beats the hand with {{loser, word(in: paiGow.quiz.kind)}}.',
    stronger_matched:
      'Both have {{kind, word(in: paiGow.quiz.kind)}}, so compare the pairs: {{higher}} beats {{lower}}.',
    stronger_top: 'Neither has a pair, so the highest card decides: {{higher}} beats {{lower}}.',
    stronger_next: 'Their best cards are equal, so the next cards decide: {{higher}} beats {{lower}}.',
    stronger_copy: 'The ranks are the same, and then the player loses.',
    foul: {
      ask: 'Is this a foul?',
      yes: 'Yes, it is a foul',
      no: 'No, it is allowed',
      why_foul: 'Low is stronger than High, so it is a foul.',
      why_fine: 'High is stronger than Low, so it is allowed.',
    },
    settle: {
      ask: 'What do you do with this player’s bet?',
      win: 'Pay the player',
      push: 'Leave it: a push',
      lose: 'Take the bet',
      why: 'The player {{high, word(in: paiGow.quiz.settle.hand)}} High, and {{low, word(in: paiGow.quiz.settle.hand)}} Low. {{result, word(in: paiGow.quiz.settle.so)}}',
      hand: { win: 'wins', lose: 'loses', copy: 'loses a copy in' },
      so: {
        win: 'They win both, so you pay.',
        push: 'They win only one, so it is a push.',
        lose: 'They win neither, so you take the bet.',
      },
      foul: 'The player’s Low is stronger than their High. That is a foul, so you take the bet.',
    },
    set: {
      ask: 'Set these cards by that rule.',
      how: 'Tap two cards for Low. Tap one again to put it back.',
      high: 'High: five cards',
      low: 'Low: two cards',
      confirm: 'Use these two hands',
      right: 'That is the house way.',
      cards: 'Your seven cards',
      foul: 'Your Low is stronger than your High, which is a foul. Change the cards in Low.',
      look: 'These cards can leave {{kind, word(in: paiGow.quiz.kind)}} in High, but your High has {{yours, word(in: paiGow.quiz.kind)}}. Look again.',
      again: 'Read the rule again, and change the cards in Low.',
      answer:
        'The house way puts {{low, cards}} in Low. That leaves {{kind, word(in: paiGow.quiz.kind)}} in High: {{high, cards}}.',
    },
    play: {
      bet: 'The money that you risk is your bet. Casinos use round chips as money. Tap the chip to bet {{bet, money}}.',
      chip: 'Bet {{bet, money}}',
      you: 'You',
      dealer: 'Dealer',
      hand: { win: 'You win', lose: 'The dealer wins', copy: 'The dealer wins' },
      couldWin: 'Another split of these cards wins both hands. Can you find it?',
      lowTooStrong:
        'Your Low is stronger than your High, and that is not allowed. Tap a card in Low to move it back, and choose another.',
      win: 'You won both hands, so you keep your bet and win {{bet, money}}.',
      commission:
        'But the casino keeps {{commission, money}} of that, which is called commission. You are paid {{net, money}}.',
      push: 'You won one hand and lost the other. That is called a push: you keep your bet, and win nothing.',
      lose: 'You won neither hand, so the dealer takes your {{bet, money}}.',
      again: 'Split them another way',
    },
    count: {
      ask: 'The number is {{number}}, and you are the banker. Where does the count end?',
      why: 'You are {{from}}, and {{second, word(in: paiGow.place)}} is {{next}}. So {{number}} is {{place, word(in: paiGow.place)}}.',
    },
    pay: { ask: 'A bet of {{bet, money}} wins. How much do you pay?' },
  },
  teach: {
    copyTheHands: 'Tap Play, and watch. If you have real cards, do each stage with them.',
    sameShuffle: 'Use the same moves, in the same order, every time.',
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/ideas': WordFile<'paiGow', typeof ideas>;
  }
}
addWords('games/pai-gow/ideas', 'paiGow', ideas);
