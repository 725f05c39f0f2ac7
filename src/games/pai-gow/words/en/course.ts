/** The lessons, drills and skills. A lesson's procedure and house way come from the house, not from here. */
export const course = {
  unit: {
    cards: 'The cards',
    deal: 'The deal',
    'house-way': 'The house way',
    settling: 'Take and pay',
    banking: 'Player banking',
    unusual: 'Incidents and side bets',
  },
  lesson: {
    cards: { title: 'The cards and the joker', about: 'Split seven cards into two hands.' },
    ranking: { title: 'Which hand wins', about: 'Compare High with High and Low with Low.' },
    shuffle: { title: 'The shuffle', about: 'Check the bets, then shuffle the same way every time.' },
    stacks: { title: 'Seven stacks and four cards', about: 'Deal 49 cards, and prove it.' },
    'head-tail': { title: 'Dragon Head and Tail', about: 'Mark which stack goes first and which last.' },
    count: { title: 'The count', about: 'Find the place that gets the first hand.' },
    dice: { title: 'The cup, and No Dice', about: 'Throw the dice, and tell a good throw from a bad one.' },
    'whole-deal': { title: 'The whole deal', about: 'From the bets to the cup, without a break.' },
    machine: { title: 'The machine', about: 'The same deal with no stacks and no dice.' },
    'no-pair': { title: 'No pair, one pair', about: 'More than half of all hands.' },
    'two-pair': { title: 'Two and three pairs', about: 'When to split them, and when to keep them together.' },
    'made-hands': { title: 'Straights and flushes', about: 'Which one to play, and when to give it up.' },
    trips: { title: 'Three of a kind', about: 'When they stay together, and when they do not.' },
    'full-house': { title: 'Full houses', about: 'Nearly always split.' },
    quads: { title: 'Four of a kind, five aces', about: 'Rare, so easily forgotten.' },
    copies: { title: 'Copies and fouls', about: 'The results that players argue about.' },
    commission: { title: 'Paying and commission', about: 'Build the right sum from the rack.' },
    'whole-table': { title: 'The whole table', about: 'Set your hand and settle every seat in turn.' },
    'who-banks': { title: 'Who may bank', about: 'Answer the request, and bet for the house.' },
    'banker-deal': { title: 'Dealing for a banker', about: 'Their Head, their shake, and the count from their seat.' },
    'banker-settling': { title: 'Settling for a banker', about: 'Their hand first, the pool, and the net.' },
    'player-incidents': { title: 'What players do', about: 'Late bets, folds and requests for help.' },
    'table-incidents': { title: 'When to call the floor', about: 'Dice, cards and machines that go wrong.' },
    fortune: { title: 'Fortune and Envy', about: 'A side bet on all seven cards.' },
    'other-games': { title: 'Dragon Hand and no commission', about: 'Three common changes to the game.' },
  },
  teach: {
    deck: 'The deck has 52 cards and one joker. Everyone at the table gets seven, and so do you.',
    twoHands:
      'Seven cards make two hands: five in High and two in Low. Low must never beat High. Aces are the highest cards, and twos the lowest.',
    joker: 'The joker is not fully wild. It counts as an ace, so it makes a pair or three of a kind only with aces.',
    jokerFills:
      'In High, the joker can also complete a straight (five ranks in a row) or a flush (five cards of one suit). With no pair, play that straight or flush.',
    jokerRank:
      'The joker makes the highest straight that it can. In a flush it is the highest rank that the flush lacks. In Low it is always an ace.',
    ranking:
      'High hands rank as in the list, best first. Low can only be a pair or two single cards, and any pair beats any two singles.',
    sameKind:
      'Between hands of the same kind, the higher cards win. Compare matched cards first, then singles from the top: K-9 beats Q-J, and K-10 beats K-9. Suits never break a tie.',
    wheel_second: 'A-2-3-4-5 is the second-best straight here, under A-K-Q-J-10.',
    wheel_lowest: 'A-2-3-4-5 is the lowest straight here.',
    'count_counter-clockwise':
      'Add up the dice, and count that many places, empty seats and your own too. When the house banks, you are the banker: you are 1, and the seat on your far right is 2.',
    count_clockwise:
      'Add up the dice, and count that many places, empty seats and your own too. When the house banks, you are the banker: you are 1, and the seat on your far left is 2.',
    compare:
      'Compare High with High, and Low with Low. A player who beats both of your hands is paid. If they beat only one, it is a push, and no money moves. If they beat neither, you take the bet.',
    boxes:
      'The seven boxes are the row of outlines in the middle of the table. You deal one stack into each, and one trip along the row is a pass.',
    rack: 'The rack is the row of the house’s chips at the bottom of the table. Losing bets go into it, and you pay winners from it.',
    countOn: 'There are seven places, so the banker is also 8 and 15. For a big number, count on from 8 or from 15.',
    wholeDeal: 'Then put it all together: bets, shuffle, stacks, four cards, Head and Tail, dice, delivery, cup.',
    copy: 'Two hands of exactly the same ranks are a copy, and the player loses that hand. With one copy, a player who wins the other hand pushes. With two, they lose.',
    foul: 'Look at each player’s own two hands before you compare. If Low outranks High, or the cards are split four and three, the bet loses.',
    commission:
      'On a $20 win the commission is {{even, money}}, so you pay {{evenNet, money}}. On $17 it is {{odd, money}}, so you pay {{oddNet, money}}.',
    commission_quarters:
      'The commission is 25 cents for each $5, or part of $5. So $20 owes {{even, money}} and you pay {{evenNet, money}}; $17 also owes {{odd, money}}, and you pay {{oddNet, money}}.',
    whyBank:
      'When a player banks, everyone plays against that player instead of the house, and so do you. You still run the game.',
    bankerAgain: 'After “No dice”, the banker shakes again. If they reach for the lid, stop them.',
    winnersOwe: 'Each player who beats the banker still owes commission on their own win.',
    lateBet:
      'Once the cup is open, or the machine has shown its number, no bet may be added to, taken from or placed. Refuse the change at once, so that the bet goes back to what it was.',
    fold: 'A fold loses. Take the bet, count the seven cards face down, and discard them unseen.',
    help: 'A player who asks for help gets their hand set the house way.',
    bankerSlips:
      'If the banker starts to set before the others, ask them to wait. If the banker’s hand is foul, call the floor: it is set again, the house way.',
    floor:
      'Stop and call the floor when a die leaves the cup or is touched, a card lands face up, the cards left over are not four, or the machine jams or does not count 53. The floor rules on what happens next.',
    noFloor: 'A die that is stacked or on edge needs only “No dice”. Calling the floor with no cause is a small slip.',
    fortune:
      'Fortune pays on the best hand in a player’s seven cards, however they were set and whoever won. The house always banks it.',
    fortuneOrder:
      'Only the hand that is highest in the pay table is paid, with no commission. Here three of a kind outranks a straight.',
    envy: 'An Envy button is paid for each other player’s big hand, never for its holder’s or yours.',
    faceUp:
      'In Face Up you set first, in full view, and no player banks. Nobody pays commission. If your seven cards are an ace-high pai gow (no pair, straight or flush; the joker counts as the ace), every main bet pushes.',
    queenHigh:
      'With the queen-high push you deal as usual. Nobody pays commission, and your queen-high pai gow pushes every main bet.',
  },
  drill: {
    count: { title: 'Count to the seat', task: 'Take the first hand to its place.' },
    dice: { title: 'Good dice or No Dice', task: 'Make the right call on this throw.' },
    'house-way': { title: 'Set the house way', task: 'Set this hand.' },
    results: { title: 'Take, push or pay', task: 'Settle the open hand.' },
    commission: { title: 'Commission', task: 'Pay this winner.' },
    'bank-net': { title: 'A banker’s net', task: 'Collect the banker’s commission.' },
    fortune: { title: 'Fortune pays', task: 'Settle this seat’s Fortune bet.' },
  },
  skill: {
    shuffle: 'The shuffle',
    limits: 'Bets and limits',
    stacks: 'Seven stacks',
    stub: 'The four cards',
    'head-tail': 'Head and Tail',
    cup: 'The cup and its calls',
    dice: 'Reading the dice',
    count: 'The count',
    delivery: 'Delivering in order',
    clearing: 'Cup and dead hands',
    machine: 'The machine',
    result: 'Comparing hands',
    copy: 'Copies',
    foul: 'Fouls',
    commission: 'Commission',
    showdown: 'Settling in turn',
    'bank-request': 'Who may bank',
    'bank-cup': 'The banker’s shake',
    'bank-count': 'Counting from a banker',
    'bank-hand': 'The banker’s hand',
    pooling: 'Pooling losers',
    'bank-net': 'The banker’s net',
    'late-bet': 'Late bets',
    fold: 'Folds',
    help: 'Helping a player',
    tampering: 'Dice out or touched',
    exposed: 'Exposed cards',
    'machine-fault': 'Machine faults',
    fortune: 'Fortune pays',
    envy: 'Envy',
    dragon: 'The Dragon Hand',
    'push-hand': 'Commission-free pushes',
  },
};
