const OVER_MADE = 'With a pair of tens to kings and a single ace, give up the straight or flush if its best Low';
const THEN_PAIR = 'The pair then stays in High, and the two highest singles go to Low.';

/** Pai Gow's part of the screens around the table: the Rules sheet, and the cards on a scorecard. */
export const screens = {
  speaker: { dealer: 'Dealer', floor: 'Floor', player: 'Player' },
  words: {
    tab: 'Table words',
    about:
      'These are the calls and the words on the felt, as an audition has them. You can change the language of the table in Settings.',
  },
  nudge: {
    reason: 'You have the deal. Next comes the rest of the round: setting your hand and settling the bets.',
    label: 'Deal a full round',
  },
  cards: '{{cards, cards}}',
  jokerIndex: 'Jk',
  high: 'High',
  low: 'Low',
  foul: 'Foul',
  ruleTitle: '{{name}}.',
  setting: {
    did: 'As it was set',
    due: 'The house way',
    player: 'The player’s hands',
    player_house: 'The house’s hands',
    bank: 'The bank’s hands',
    fortune: 'The player holds {{hand, word(in: paiGow.fortuneHand)}}',
  },
  try: {
    type: 'Pick seven cards below, or type them, as in As 10h Jk or “ace of spades”',
    clear: 'Clear',
    more_one: 'One more card.',
    more_other: '{{count}} more cards.',
  },
  banking: {
    tab: 'Banking',
    title: 'When a player banks',
    about:
      'When a player banks, the others play against that player’s hand and money, and you still run the round. The count starts from the banker as 1. Besides that, this is all that changes.',
  },
  side: {
    tab: 'Side bets',
    fortune: 'Fortune',
    about:
      'A bet on the best hand in the player’s seven cards, however they are set. The house always banks it. A player with an Envy button is paid the Envy sum for each other player who holds such a hand, never for their own or yours.',
    hand: 'Hand',
    odds: 'Pays',
    envy: 'Envy',
    toOne: '{{odds, grouped}} to 1',
    loses: 'Loses',
    unconfirmed:
      'The built-in Envy sums for the top three hands are unconfirmed. Check them against your house’s table.',
    hands: {
      'natural-seven-straight-flush': 'Seven-card straight flush, no joker',
      'royal-match': 'Royal flush with a suited king and queen',
      'joker-seven-straight-flush': 'Seven-card straight flush with the joker',
      'five-aces': 'Five aces',
      'royal-flush': 'Royal flush',
      'straight-flush': 'Straight flush',
      'four-of-a-kind': 'Four of a kind',
      'full-house': 'Full house',
      flush: 'Flush',
      'three-of-a-kind': 'Three of a kind',
      straight: 'Straight',
    },
  },
  incidents: {
    tab: 'Incidents',
    about:
      'You are marked for noticing and answering. After a call, do as the floor says: rulings differ by house. Calling the floor with no cause is a minor slip.',
    limits: { when: 'A bet is under {{min, money}} or over {{max, money}}', then: 'Refuse it before you deal.' },
    mayNotBank: { when: 'A player asks to bank, and may not', then: 'Refuse. The Banking page says who may.' },
    stub: { when: 'Three or five cards are left', then: 'Call the floor. The deal is void.' },
    exposed: { when: 'A card shows face up in the deal', then: 'Call the floor. The deal is void.' },
    machine: { when: 'The machine jams, or reports a wrong count', then: 'Call the floor. The deal is void.' },
    badThrow: { when: 'A die is stacked or on edge', then: 'Call “No dice”. The cup is shaken again.' },
    tampered: {
      when: 'A die leaves the cup, or a player touches one',
      then: 'Call the floor. The dice are inspected, and shaken again.',
    },
    lateBet: {
      when: 'A bet is placed or changed once the cup is open',
      when_machine: 'A bet is placed or changed once the number shows',
      then: 'Refuse it, so that the bet is as it was.',
    },
    lid: { when: 'The banker reaches for the lid', then: 'Stop them. Only you lift it.' },
    help: { when: 'A player asks for help', then: 'Set their hand the house way.' },
    bankerEarly: { when: 'The banker starts to set before the others are done', then: 'Ask them to wait.' },
    bankerFoul: { when: 'The banker’s hand is foul', then: 'Call the floor, then set it again the house way.' },
    foul: { when: 'A player’s hand is foul, or split four and three', then: 'Take the bet.' },
    fold: { when: 'A player folds', then: 'Take the bet, count the seven cards face down, and discard them.' },
    pushAll:
      'When you hold {{variant, word(in: paiGow.pushHand)}}, every main bet pushes. Ask your house whether that saves a foul or a fold: houses differ.',
    pooled: 'When a player banks, a main bet that you would take goes in the pool.',
  },
  cell: {
    T: { sign: 'Keep', means: 'Keep them together in High.' },
    K: { sign: 'K+', means: 'Keep them together if a single is a king, an ace or the joker. Otherwise split.' },
    A: { sign: 'Ace', means: 'Keep them together if a single is an ace or the joker. Otherwise split.' },
    S: { sign: 'Split', means: 'Always split them.' },
    low: {
      sign: '{{least}}',
      means: 'Keep them together if the two highest singles are {{least}} or better. Otherwise split.',
    },
  },
  procedure: {
    tab: 'Procedure',
    about: 'You stand at the bottom of the screen, so left and right are your own.',
    scoringTitle: 'Scoring',
    scoring:
      'A round starts at 100. A minor slip of form costs {{minor}}, a major break in procedure {{major}}, and a critical slip, which puts money or the game’s fairness at risk, {{critical}}. Trying a stopped step again costs nothing more. Your time is shown, but never scored.',
  },
  gestures: {
    tab: 'Gestures',
    about:
      'You need only one finger. If a gesture will not come, tap the thing and pick the move from its menu. A drag that ends nowhere simply slides back, and costs nothing.',
    shuffle: {
      name: 'Shuffle',
      how: 'Flick the deck to one side for a riffle, towards you for a strip, or away from you for a cut.',
    },
    deal: {
      name: 'Deal',
      how: 'Run your finger along the seven boxes: each gets a card as you pass. Turn round at the end and keep going, or lift between passes. Tapping a box gives it one card.',
      'how_left-to-right':
        'Run your finger along the seven boxes from the left: each gets a card as you pass. Lift it between passes. Tapping a box gives it one card.',
    },
    stub: {
      name: 'The last cards',
      how: 'Drag across them to fan them out, count them, then drag them into the discard holder.',
    },
    head: { name: 'Dragon Head', how: 'Slide the stack a little way forward, away from you.' },
    tail: {
      name: 'Dragon Tail',
      how: 'Give the stack a short drag sideways, or swing it round. Dragging a stack back squares it up.',
    },
    cup: {
      name: 'Shake the cup',
      how: 'Hold the cup and move it to and fro: there and back is one shake. Let go to set it down.',
    },
    lid: {
      name: 'Read the dice',
      how: 'Drag the lid off, and look at how the dice lie. Then make your call from the bar.',
    },
    deliver: {
      name: 'Deliver',
      how: 'Drag a stack to a place. The place lights up under your finger, whether or not it is the right one.',
    },
    away: {
      name: 'Put the cup away',
      how: 'Drag the lid back on, shake the cup, and drag it to its saucer on your right.',
    },
    machine: { name: 'The machine', how: 'Drag the deck into the machine, and press its button for the number.' },
    packet: { name: 'Deliver', how: 'Drag each packet from the machine’s tray to a place.' },
    refuse: { name: 'Refuse a bet', how: 'Tap the bet, and choose to refuse it.' },
    dead: { name: 'Dead hands', how: 'Drag a hand with no bet into the discard holder.' },
    set: {
      name: 'Set your hand',
      how: 'Flick your cards to turn them up, tap two of them down to Low, and press Set hand. Nothing counts until you do.',
    },
    settle: {
      name: 'Take or push',
      how: 'Flick the player’s cards to turn them up. Drag a losing bet to the rack, or tap the Push spot on the felt.',
    },
    pay: {
      name: 'Pay',
      how: 'Tap chips in the rack to count out the sum, undo any that are wrong, and press Pay. ×5 multiplies the last chip. Each button says whom it is for; for anyone else, drag the chips to their bet. If you pay in full, count out the commission next and press Commission.',
    },
    gather: { name: 'Gather', how: 'Drag your own cards into the discard holder.' },
    marker: {
      name: 'A request to bank',
      how: 'Drag the BANK marker from your circle to the player. To refuse, flick their speech bubble away. Each seat shows its bet in the last house hand.',
    },
    houseBet: { name: 'The house’s bet', how: 'Tap the sum out of the rack, and press Bet or drag it to your circle.' },
    bankersCut: { name: 'The banker’s cut', how: 'Drag the deck to the banker to offer it.' },
    bankersShake: { name: 'The banker’s shake', how: 'Shake the cup, then drag it to the banker.' },
    bankersHand: {
      name: 'The banker’s hand',
      how: 'Flick it open and settle the house’s bet. Then drag it down onto your own boxes.',
    },
    pool: {
      name: 'The pool',
      how: 'Drag losing bets into it. At the end, count out the commission and drag it to the marker, then drag the pool to the banker.',
    },
    fortune: {
      name: 'Fortune',
      how: 'Drag a losing bet from the small circle to the rack, or count out its pay and drag that onto it. Tap the placard in the corner for the pay table.',
    },
    envy: {
      name: 'Envy',
      how: 'Drag a button from your supply to a seat, or back again. To pay it, count out the sum and drag that onto the button.',
    },
    dragon: { name: 'Dragon Hand', how: 'Drag the hand from the empty seat to a player, to offer it.' },
    player: {
      name: 'A word with a player',
      how: 'Tap a player for all that you can say or hand to them. A flick on them stops a reaching hand, or asks them to wait. To set their cards, drag them onto your boxes.',
    },
    fold: {
      name: 'A fold',
      how: 'Drag sideways across the cards to count them, then drag them into the discard holder.',
    },
    keyboard: {
      name: 'By keyboard',
      how: 'Tab or the arrow keys move from thing to thing. Enter or Space does what a tap does, and Escape closes a menu.',
    },
  },
  ranking: {
    tab: 'Hands',
    about:
      'Everyone splits seven cards into a High hand of five and a Low hand of two. High hands rank as below, best first. In Low, any pair beats any two unpaired cards; straights and flushes do not count. No suit outranks another.',
    joker:
      'The joker can fill a straight, a flush or a straight flush in High, as the best card that fits. Anywhere else it is just an ace: two kings and the joker are a pair of kings, not three.',
    wheelTitle: 'The wheel',
    wheel: {
      second:
        'A-2-3-4-5 is called the wheel. In this house only A-K-Q-J-10 beats it among straights, and likewise among straight flushes.',
      lowest:
        'A-2-3-4-5 is called the wheel. In this house it is the weakest straight, and the weakest straight flush.',
    },
    foul: 'Low must never beat the High beside it. A player who sets it so has fouled, and loses the bet.',
  },
  way: {
    tab: 'House way',
    title: 'House way: {{name}}',
    about:
      'Players set their cards as they like, but you have no choice. Group yours by rank, counting the joker as an ace; a card with no match is a single. Then follow the rule for that shape.',
    twoPair:
      'Find the higher pair down the side and the lower pair along the top. To split, put the lower pair in Low.',
    quads: 'For four of a kind beside three singles. To split, put two of the four in Low.',
    every: 'Every rule',
    changed: '{{name}}, with changes',
    exceptions: 'Exceptions',
    thisHand: 'The rule for this hand',
    exceptionsAbout: 'Exceptions come before every other rule. The first that fits decides.',
    rule: {
      'pair-over-made': `${OVER_MADE} is weak. ${THEN_PAIR}`,
      'pair-over-made_no-ace-or-pair': `${OVER_MADE} would have neither an ace nor a pair. ${THEN_PAIR}`,
      'pair-over-made_lower-low': `${OVER_MADE} would be lower than your two highest singles. ${THEN_PAIR}`,
      'two-pair-keep': 'Where the chart keeps them, both pairs stay in High and the two highest singles go to Low.',
      'two-pair-made':
        'Where the chart keeps them but no single is an ace or the joker, play a straight or flush instead if there is one.',
      'two-pair-split':
        'Where the chart splits them, the lower pair goes to Low, even if that gives up a straight or a flush.',
      'full-house-split': 'The pair goes to Low, even if that gives up a straight or a flush.',
      'quads-keep': 'Where the chart keeps them, all four stay in High and the two highest singles go to Low.',
      'quads-split': 'Where the chart splits them, two go to Low and two stay in High.',
      'quads-with-pair':
        'Beside a pair or three of a kind, the four stay in High and a pair of the others goes to Low.',
    },
  },
  settling: {
    tab: 'Settling',
    about:
      'Match the player’s High against yours, then their Low against yours. An exact tie is a copy, and counts as a win for you.',
    banked: 'When a player banks, compare with their hand instead, and see Banking for the order.',
    win: {
      when: 'The player wins both',
      then: 'Pay as much as the bet, less commission.',
      then_free: 'Pay as much as the bet. There is no commission.',
    },
    push: { when: 'The player wins one', then: 'A push: the bet stays, and no money moves.' },
    lose: { when: 'The player wins neither', then: 'Take the bet. Take it too if their hand is foul.' },
    bet: 'Bet',
    commission: 'Commission',
    pay: 'You pay',
    rate: 'The house keeps a part of each win: {{rounding, word(in: paiGow.rate)}}.',
    pushAll:
      'First look at your own seven cards. If they are {{variant, word(in: paiGow.pushHand)}}, with no pair, straight or flush, every main bet pushes.',
    inFull: 'You may also pay the whole bet and then collect the commission.',
    limits: 'Bets at this table run from {{min, money}} to {{max, money}}.',
  },
};
