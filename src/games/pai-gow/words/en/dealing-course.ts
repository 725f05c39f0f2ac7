import { addWords, type WordFile } from '../../../../i18n';

/** The lessons and the rule book of a house that deals otherwise than the manual. */
export const dealingCourse = {
  task: {
    'close-bets': 'The deck is ready. Go on from there.',
    generate: 'Get the number, and call it.',
    'generator-no-more-bets': 'It is time for the number. Go on from there.',
    'dead-hands': 'The hands are out. Clear up.',
    'offer-bank': 'The bets are down. Find out who banks.',
  },
  teach: {
    'count_generator-counter-clockwise':
      'Take the generator’s number, and count that many places, empty seats and your own too. When the house banks, you are the banker: you are 1, and the seat on your far right is 2.',
    'count_generator-clockwise':
      'Take the generator’s number, and count that many places, empty seats and your own too. When the house banks, you are the banker: you are 1, and the seat on your far left is 2.',
    shoe: 'A shoe is a box that holds the deck, and lets one card out at a time.',
    wholeDeal_varied: 'Then put it all together, from the bets to the last card.',
    floor_generator:
      'Stop and call the floor when a card lands face up, the cards left over are not four, or the machine jams or does not count 53. The floor rules on what happens next.',
    lateBet_called:
      'Once you have closed the betting, no bet may be added to, taken from or placed. Refuse the change at once, so that the bet goes back to what it was.',
  },
  idea: {
    shoe: 'The shoe',
    betsStand: 'A bet that you missed',
    offerBank: 'Offering the bank',
    closeBets: 'Close the betting first',
    stubSearch: 'Find the cause',
    generator: 'The number generator',
    twoDecks: 'Two decks',
    cardByCard: 'Card by card',
    generated: {
      title: 'A number chooses who is first',
      text: 'A small box beside you, the generator, picks a number from 1 to 7. That number decides who gets cards first.',
    },
    dice: {
      text_card: 'Three dice decide who gets the first card. Add up the spots on top of all three.',
    },
    deliver: {
      text_card:
        'The first card goes to the place that you counted to. The other cards follow {{delivery, word(in: paiGow.direction)}}, one to every place, empty or not. Go round seven times.',
    },
    wrongStub: {
      text_search:
        'If three or five cards are left, a stack or the deck is wrong. Do not try to mend it. Stop, and call the floor.',
    },
  },
  question: {
    betsStand: {
      ask: 'You accepted a bet over the limit, and it wins. What is it paid on?',
      right: 'The whole bet',
      wrong: 'Only the limit',
      other: 'Nothing',
      why: 'Once accepted, it wins or loses in full. So check every bet before you deal.',
    },
    offerBank: {
      ask: 'You offer the bank, and the first player says no. What comes next?',
      right: 'Offer it to the next player',
      wrong: 'Begin the deal',
      other: 'Ask the same player again',
      why: 'Every player gets a turn. If all say no, the house banks.',
    },
    closeFirst: {
      ask: 'When do you close the betting?',
      right: 'Before the first card',
      wrong: 'After the stacks are dealt',
      other: 'After the hands are delivered',
      why: 'In this house, no bet may change once a card is out.',
    },
    stubSearch: {
      ask: 'Five cards are left, and every hand has seven. What is wrong?',
      right: 'The deck',
      wrong: 'One hand',
      other: 'Nothing',
      why: '49 and 5 make 54 cards, not 53. That deck must not be used again.',
    },
    generated: {
      ask: 'Why does the generator go from 1 to 7?',
      right: 'There are seven places',
      wrong: 'A hand has seven cards',
      other: 'Seven is lucky',
      why: 'There are six seats, and your own place. Each has one number.',
    },
    twoDecks: {
      ask: 'You dealt the red deck last round. Which do you deal now?',
      right: 'The blue deck',
      wrong: 'The red deck again',
      why: 'The machine shuffles the red deck while you deal the blue one.',
    },
    shuffler: {
      ask: 'The machine has shuffled the deck. What do you do with it?',
      right: 'Deal it from my hand',
      wrong: 'Cut it first',
      other: 'Riffle it again',
      why: 'A deck from the machine is never cut or shuffled again. The rest is as in a round by hand.',
    },
  },
  sheet: {
    count: {
      ask_generator: 'The generator shows {{number}}. Who gets cards first?',
    },
  },
  book: {
    ours: {
      shuffler: 'the single riffle before loading.',
      twoDecks: 'that the used deck goes in before the other comes out.',
      offerBank: 'that the offer starts at your right in every round.',
      stubSearch: 'calling the floor before the count, and stopping at the first wrong hand.',
      betsStand: 'that a bet is accepted when the deal begins.',
      cards: 'that it is done with seven cards and four left over. The source is for Asia Poker, a sister game.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/dealing-course': WordFile<'paiGow', typeof dealingCourse>;
  }
}
addWords('games/pai-gow/dealing-course', 'paiGow', dealingCourse);
