import { addWords, type WordFile } from '../../../../i18n';

const WATCH = 'Watch the table, and do what it needs.';

/** Pai Gow's part of the learning screens: tasks, the rule book, the hand checker and the heat map. */
export const learning = {
  // Keyed by the advice at which an exercise begins. Exercises with and without an incident share a line.
  gesturesFor: {
    settle:
      'To take the bet, drag it to the rack. To push, tap Push. To pay, count out chips from the rack, and tap Pay.',
    'settle-free': '$t(paiGow.gesturesFor.settle)',
  },
  task: {
    'wait-for-bets': 'Open the round, and go on from there.',
    shuffle: 'Shuffle the deck.',
    deal: 'Deal the cards.',
    spread: 'Deal with the cards that are left.',
    head: 'Mark the stacks.',
    shake: 'Take the cup, and go on from there.',
    'banker-shakes': WATCH,
    'lift-lid': 'Go on with the throw.',
    'read-dice': 'Make the right call on this throw.',
    'deliver-first': 'Deliver, starting with the first hand.',
    'cup-away': 'The hands are out. Clear up.',
    'machine-shuffle': 'Start a round with the machine.',
    load: 'The deck is riffled. Go on from there.',
    set: 'Set these seven cards the house way.',
    'open-own': 'Finish the round.',
    settle: 'Settle the open hand.',
    'settle-free': 'Settle the open hand, by the game that is printed on the felt.',
    request: 'Answer the player.',
    'open-banker': 'Your hand is set. Go on from there.',
    'open-seat': 'Settle the seats.',
    'bank-commission': 'The seats are settled. Finish with the banker.',
    'banker-early': WATCH,
    'take-fold': 'Settle the next seat.',
    help: 'Answer the player.',
    'envy-button': 'See to the side bets before the deal.',
    fortune: 'Settle this seat’s Fortune bet.',
    envy: 'The seats are settled. Pay what is still owed.',
    dragon: 'This table offers a Dragon Hand. Go on from there.',
  },
  heat: {
    title: 'Two pairs',
    about:
      'Each cell shows how many of its last five hands you set right with no coach. The higher pair is down the side, and the lower along the top. Tap a cell to drill it.',
    cell: '{{right}}/{{tries}}',
    label: '{{right}} right of {{tries}}',
    sure: 'All right',
    shaky: 'Some wrong',
    weak: 'Half or more wrong',
    unseen: 'Not dealt yet',
    drill: 'Drill the weakest cells',
    drillCell: 'Drill pairs of {{higher}} and {{lower}}: {{result}}',
  },
  checker: { title: 'Hand checker' },
  book: {
    chapter: {
      cards: 'Cards and hands',
      hand: 'A round by hand',
      machine: 'A round by machine',
      way: 'The house way',
      settling: 'Take and pay',
      banking: 'Player banking',
      incidents: 'Incidents',
      side: 'Side bets and games',
    },
    title: {
      deck: 'The deck',
      twoHands: 'High and Low',
      joker: 'The joker',
      jokerFills: 'The joker in a straight or flush',
      jokerRank: 'Which card the joker stands for',
      ranking: 'How hands rank',
      sameKind: 'Two hands of the same kind',
      wheel: 'The wheel',
      count: 'The count',
      compare: 'Win, push or lose',
      copy: 'Copies',
      foul: 'Fouls',
      commission: 'Commission',
      lateBet: 'Late bets',
      fold: 'Folds',
      help: 'Helping a player',
      bankerAgain: 'The banker and the cup',
      winnersOwe: 'The winners’ commission',
      bankerSlips: 'When the banker slips',
      floor: 'Calling the floor',
      noFloor: 'When not to call the floor',
      fortune: 'Fortune',
      fortuneOrder: 'Fortune pay table',
      envy: 'Envy',
      faceUp: 'Face Up',
      queenHigh: 'Queen-high push',
      scoring: 'Slips and their cost',
    },
    exception: 'Exception: {{name}}',
    exceptionFirst: 'This comes before any rule below.',
    ours: {
      load: 'the single riffle before loading.',
      namedHead: 'the order in which the stacks follow a named Head, and which is then the Tail.',
      coBank: 'we found only one source for co-banking, and a weak one.',
      floor: 'most of what the floor rules after a call, such as voiding the round for an exposed card.',
      school: 'the sources leave this open, so we chose.',
      schoolAces: 'always splitting aces and another pair.',
      connecticut: 'the source’s full-house line can be read two ways. We take the usual one.',
      tripsAsPair: 'beside four of a kind, three of a kind counts as a pair.',
      downtown: 'the sheet says jacks and sixes. We read it as jacks or higher with sixes or higher.',
      boardwalk: 'the sheet’s line about an ace-high straight with the joker can be read in more than one way.',
    },
    sources: {
      manual:
        'The procedure follows a Las Vegas dealing manual (LasVegasKim.com, 2005). It is filled out from Washington State’s Pai Gow Poker rules, New Jersey, Pennsylvania and Maryland regulations, the courses at vegas-aces.com and goldstarschool.com, and casinos’ own rule pages.',
      ways: 'The built-in house ways are modelled on published ones. Las Vegas, Las Vegas Strip, Las Vegas Downtown, Atlantic City and Boardwalk were read second hand, from public programs; Connecticut from wizardofodds.com; and Dealer school from the two courses.',
      limits:
        'Only the opening part of most of these could be read, and the New Jersey and Pennsylvania rules that were read are for sister games. No regulator or casino has approved this trainer.',
      own: '“Our reading” marks what no source settles. Whatever has been changed in a house of your own comes from whoever changed it, whatever it is marked here.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/learning': WordFile<'paiGow', typeof learning>;
  }
}
addWords('games/pai-gow/learning', 'paiGow', learning);
