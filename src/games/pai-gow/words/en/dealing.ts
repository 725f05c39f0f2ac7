import { addWords, type WordFile } from '../../../../i18n';
import { DIRECTION, SEAT } from '../placeholders';

/** What the table says in a house that deals otherwise than the manual. */
export const dealing = {
  advice: {
    offerBank: `Offer the bank to each player in turn, from your right. Drag the BANK marker to ${SEAT}.`,
    offerBankWatch: 'The dealer offers the bank to each player in turn, until one takes it.',
    loadShoe: 'The deck is ready. Drag it into the shoe on your left.',
    loadShoeWatch: 'The deck goes into the shoe. Every card is dealt from there.',
    load_twoDecks: 'Two decks take turns. Drag the used deck into the machine. There is no cut.',
    loadWatch_twoDecks: 'The used deck goes into the machine. The other deck is dealt this round.',
    startShuffler: 'Tap the START button. This machine only shuffles the deck.',
    startShufflerWatch: 'The machine shuffles the deck. It does not deal.',
    unload: 'Drag the shuffled deck out of the machine, to your own place. Do not cut it.',
    unload_twoDecks: 'Drag the other deck out of the machine, to your own place. Do not cut it.',
    unloadWatch: 'The dealer takes out the shuffled deck, and deals it from the hand, uncut.',
    closeBets: 'Close the betting before the first card. Tap “No more bets”.',
    closeBetsWatch: 'Betting closes before the first card. From now on, no bet may change.',
    generatorNoMoreBets: 'Close the betting before the generator shows its number. Tap “No more bets”.',
    generatorNoMoreBetsWatch: 'Betting closes before the generator shows its number.',
    generate: 'Tap the START button on the number generator, on your right.',
    generateWatch: 'The generator picks a number from 1 to 7.',
    readMachine_generator: 'Tap “Call a number”, and choose the number that the generator shows.',
    readMachineWatch_generator: 'The generator shows {{number}}, and the dealer calls it.',
    deliverFirst_card: `Count ${DIRECTION} to {{number}}, starting with {{from, word(in: paiGow.countFrom)}} as 1. Empty seats count, and so do you. Drag the first card from the deck to the place where the count ends, or tap that place.`,
    deliverFirstWatch_card: `With {{from, word(in: paiGow.banker)}} as 1, ${DIRECTION}, {{number}} counts to ${SEAT}. The first card goes there.`,
    deliverNext_card: `Pass {{pass}} of 7: tap ${SEAT} to deal it a card. Or put your finger there, and slide it ${DIRECTION} round the table, through every place and your own.`,
    deliverNextWatch_card: `The cards go ${DIRECTION}, one at a time, until every place has seven.`,
    search: 'Look for a hand of six or eight cards. Tap each stack to count it, face down. Stop when you find one.',
    search_hands:
      'Look for a hand of six or eight cards. Tap each hand to count it, face down. Stop when you find one.',
    searchWatch: 'The dealer counts the hands face down, to find one of six or eight cards.',
    endSearch:
      'If a hand has six or eight cards, drag the cards left to the discard holder. If all have seven, the deck is wrong: drag them to the floor’s tray.',
    endSearchWatch_hand: 'One hand has {{cards}} cards, so the deck is whole. The round is void, and the deck stays.',
    endSearchWatch_deck:
      'Every hand has seven cards, so the deck is wrong. The round is void, and the deck goes to the floor.',
    follows: {
      'bet-outside-limits': 'The {{bet, money}} bet is accepted now. Pay it or take it in full.',
    },
  },
  mark: {
    'bank-offer': {
      title: 'Bank not offered in turn',
      title_missed: 'Bank not offered',
      title_forced: 'Marker given unasked',
      did: `You offered the bank to ${SEAT}.`,
      did_missed: 'You went on before every player had been offered the bank.',
      did_forced: `You gave the marker to ${SEAT}, who had not asked for it.`,
      due: 'Offer it to {{due, word(in: paiGow.place)}} next.',
      due_unanswered: 'Answer {{due, word(in: paiGow.place)}} first.',
      due_forced: 'Offer the bank, and wait for the answer.',
      why: 'In this house, every player gets the same chance to bank, in turn from your right.',
    },
    'shoe-skipped': {
      title: 'Shoe not used',
      did: 'You went on with the deck outside the shoe.',
      due: 'Finish the shuffle, then put the deck in the shoe.',
      why: 'From a shoe, only the top card can be dealt, and no card can be seen early.',
    },
    'machine-deck': {
      title: 'Wrong deck from the machine',
      title_skipped: 'Machine not used',
      title_inside: 'Deck left in the machine',
      title_same: 'Same deck dealt twice',
      title_early: 'Used deck not put in first',
      did: 'You went on without a deck that the machine had shuffled.',
      did_same: 'You went on with the deck of the last round.',
      did_early: 'You went for the fresh deck before the machine had the used one.',
      due: 'Load the machine and press its button. Only then take the shuffled cards.',
      why: 'One riffle does not mix the cards. The machine does that.',
      why_same: 'The two decks take turns, so that each is shuffled while the other is dealt.',
      why_early: 'Only one deck may be on the felt, or their cards could be mixed.',
    },
    'generator-early': {
      title: 'Number before the stacks',
      did: 'You pressed the generator before the stacks were dealt.',
      due: 'Deal the stacks, show the four cards, and mark the Head and the Tail first.',
      why: 'Nobody may know who gets a stack while it is being dealt.',
    },
    'stub-search': {
      title: 'Wrong count not explained',
      title_hand: 'Good deck removed',
      title_deck: 'Wrong deck kept',
      did: 'You went to put the cards away before you knew what was wrong.',
      did_on: 'You went on with the round after the floor had stopped it.',
      did_hand: 'You went to give the deck to the floor.',
      did_deck: 'You went to keep the deck for the next deal.',
      due: 'Count the hands face down, until one has six or eight cards, or all seven are counted.',
      due_hand: 'One hand has {{cards}} cards, so the deck is whole. Put the cards left in the discard holder.',
      due_deck: 'Every hand has seven cards, so the deck is wrong. Put the cards left on the floor’s tray.',
      why: 'The round is void either way. The count shows whether the deck can be used again.',
    },
    'bet-outside-limits': {
      why_accepted: 'In this house, a bet that you have accepted is paid or lost in full, whatever the limits say.',
    },
    'shuffle-order': {
      did_machine: 'You shuffled or cut the deck after the machine had shuffled it.',
      due_machine: 'Deal it just as it comes from the machine.',
    },
    misdeal: {
      did_short: 'You stopped before every place had seven cards.',
    },
    'head-tail': {
      due_generator:
        'Before the number, push {{head, word(in: paiGow.slot)}} forward and turn {{tail, word(in: paiGow.slot)}} sideways.',
      why_generator: 'The marks fix the order of the stacks before the number says who gets them.',
    },
    'call-missed': {
      did_card: 'You dealt the first card without closing the betting.',
      did_generator: 'You had the generator show its number without closing the betting.',
    },
    'wrong-total': {
      title_generator: 'Wrong number',
      due_generator: 'The generator shows {{number}}.',
    },
    'wrong-seat': {
      title_card: 'First card to the wrong place',
      did_card: `You took the first card to ${SEAT}.`,
      title_noNumber: 'Cards out before the number',
      did_noNumber: 'You went to give out cards with no number to count from.',
      due_noNumber: 'Get the number and call it first.',
      why_noNumber: 'The number decides who gets which cards, never the dealer.',
    },
    'delivery-order': {
      title_card: 'Card dealt out of turn',
      did_card: `You took the next card to ${SEAT}.`,
      why_card: `Cards go ${DIRECTION}, one to every place. Empty seats and the dealer are never skipped.`,
    },
    'late-bet': {
      why_frozen: 'Bets are frozen before the first card, because a card may be seen while it is dealt.',
      did_frozenNew: 'A bet was placed after betting had closed, and you went on.',
      due_frozenNew: `Refuse the {{bet, money}} at ${SEAT}.`,
      why_frozenNew: 'Bets are frozen before the first card, because a card may be seen while it is dealt.',
    },
  },
  procedure: {
    betsStand: 'If you have accepted a bet outside the limits, pay it or take it in full.',
    offerBank: 'Offer the bank to each player in turn, from your right, until one takes it.',
    whoMayBank_offered:
      'A player who wants the bank gets the marker if they played the last house-banked hand, did not bank the last round, and can cover every bet.',
    shoe: 'Put the shuffled deck in the shoe. Deal every card from the shoe, never from your hand.',
    shuffler:
      'Riffle once, load the machine and press its button. Take out the shuffled deck, and deal it from your hand. Never cut it.',
    twoDecks:
      'Two decks with different backs take turns. The used deck goes into the machine before the other comes out.',
    closeBets: 'Call “No more bets” before the first card. From then on, no bet may change.',
    stubSearch:
      'Once you have called the floor for a wrong count, count the hands face down, to find one of six or eight cards. The round is void either way. If every hand has seven, give the deck to the floor too.',
    shake_closed: 'Shake the cup {{times, word(in: paiGow.times)}}, and set it down.',
    generator: 'Call “No more bets”. Press the generator’s button, and call the number from 1 to 7 that it shows.',
    generator_closed: 'Press the generator’s button, and call the number from 1 to 7 that it shows.',
    deliver_generator:
      'Count {{counting, word(in: paiGow.direction)}} through every place, empty or not. The banker is 1: that is you, unless a player banks. The Head goes to the counted place, and the other stacks follow {{delivery, word(in: paiGow.direction)}}, one to every place, the Tail last.',
    cards:
      'Count {{counting, word(in: paiGow.direction)}} through every place, empty or not. The banker is 1: that is you, unless a player banks. Deal the first card to the counted place. Go on {{delivery, word(in: paiGow.direction)}}, a card at a time, until all seven places have seven.',
    bankerCounts: 'The count starts with the banker as 1.',
  },
  speech: {
    offerBank: 'Would you like to bank?',
    passesBank: 'Not this time.',
    search: 'Count the hands, face down. Does one have six or eight cards?',
    voidHand: 'So it was a misdeal. This round is void: shuffle and deal again.',
    voidDeck: 'I am taking this deck out. This round is void: here is a new deck.',
  },
  table: {
    print: {
      shoe: 'SHOE',
      floor: 'For the floor',
    },
    thing: {
      shoe: 'Shoe, empty',
      deck_shoe: 'Cards in the shoe',
      shuffled: 'Shuffled deck, in the machine',
      shuffled_red: 'Shuffled deck with red backs, in the machine',
      shuffled_blue: 'Shuffled deck with blue backs, in the machine',
      machine_generator: 'Number generator',
      generate: 'Generator button',
      generator: 'Generator display: {{number}}',
      generator_dark: 'Generator display: dark',
      searched: '{{name}}: {{cards}} cards counted',
      floor: 'The floor’s tray, for a wrong deck',
    },
    move: {
      'offer-bank': 'Offer the bank',
      'load-shoe': 'Put the deck in the shoe',
      unload: 'Take the shuffled deck',
      dealHere: 'Deal a card here',
      search: 'Count face down',
      'remove-deck': 'Give the deck to the floor',
    },
    missed: {
      shuffled: 'The deck went back. Drag it right out of the machine.',
      deck_deliver: 'No card was dealt. Tap a place, or let go of the card right on it.',
    },
  },
  showing: {
    first_card: 'First card here',
    lastHand_card: 'Last card',
    nextHand_card: 'Next card',
  },
  hint: {
    offerBank: {
      ask: 'Who has not been offered the bank yet?',
      rule: 'Start at your right, and go counter-clockwise. Pass over the empty seats.',
    },
    search: {
      ask: 'Does any hand have six or eight cards?',
      rule: 'A wrong hand explains the cards left, so the deck stays. With no wrong hand, the deck itself is wrong.',
    },
    countCard: {
      answer: `Count {{from, word(in: paiGow.countFrom)}} as {{landmark}}, and go on ${DIRECTION}: {{onward, list}}. The first card goes to ${SEAT}.`,
      answer_there: `{{number}} is the place where the count starts. The first card goes to ${SEAT}.`,
    },
    nextCard: {
      ask: `The last card went to ${SEAT}. Which place is next?`,
      rule: `The cards go round ${DIRECTION}, one to every place. Empty seats get one, and so do you.`,
      answer: `The next card goes to ${SEAT}.`,
    },
  },
  screens: {
    incidents: {
      accepted: {
        when: 'You have begun the deal with such a bet',
        then: 'It is accepted. Pay it or take it in full.',
      },
      stubSearch: {
        when: 'Three or five cards are left',
        then: 'Call the floor, then count the hands. The round is void. If none has six or eight cards, give the deck to the floor.',
      },
      lateBet: {
        when_closed: 'A bet is placed or changed once the deal has begun',
      },
    },
    gestures: {
      offerBank: {
        name: 'Offer the bank',
        how: 'Drag the marker to a player. It comes back while they answer.',
      },
      shoe: {
        name: 'The shoe',
        how: 'Drag the shuffled deck into the shoe on your left.',
      },
      shuffler: {
        name: 'The machine',
        how: 'Drag the deck into the machine, and press its button. Then drag the shuffled deck out.',
      },
      generator: {
        name: 'The generator',
        how: 'Tap its button. Then call its number from the bar.',
      },
      cards: {
        name: 'Deal card by card',
        how: 'Tap a place to deal it one card. Or start there, and run your finger round the table: each place gets a card as you pass.',
      },
      search: {
        name: 'Search the hands',
        how: 'Once the floor asks, tap a hand to count it. Then drag the last cards to the discard holder, or to the floor’s tray.',
      },
    },
  },
  skill: {
    generator: 'The number generator',
  },
  lesson: {
    generator: {
      title: 'The number generator',
      about: 'Get the number from 1 to 7, and call it.',
    },
    'card-by-card': {
      title: 'Card by card',
      about: 'Deal 49 cards round the table, and prove it.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/dealing': WordFile<'paiGow', typeof dealing>;
  }
}
addWords('games/pai-gow/dealing', 'paiGow', dealing);
