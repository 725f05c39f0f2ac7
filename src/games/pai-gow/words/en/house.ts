import { addWords, type WordFile } from '../../../../i18n';

const DIRECTION = { 'counter-clockwise': 'Counter-clockwise', clockwise: 'Clockwise' };
const SUM = 'Give a sum from $0.25, in steps of $0.25.';
const SINGLES = 'Low: the two highest singles.';
const MADE = 'Play the one that leaves the best Low.';
const PAIR_OVER =
  'With tens to kings and a single ace, put the two highest singles in Low if the straight or flush would leave';

/** The house editor, Compare and the house card. */
export const house = {
  working: 'Going through all 154,143,080 hands…',
  failed: 'The hands could not be counted. Check the connection, then reload.',
  howOften: '{{hands, grouped}} hands, about 1 in {{every, grouped}}',
  never: 'No hands',
  offered: { true: 'Offered', false: 'Not offered' },
  answer: { true: 'Yes', false: 'No' },
  summary: {
    way: 'Way: {{name}}',
    head: { left: 'Head on the left', right: 'Head on the right' },
    delivery: 'Delivers {{delivery, word(in: paiGow.direction)}}',
    limits: '{{min, money}} to {{max, money}}',
    shoe: 'Deals from a shoe',
    cardByCard: 'Deals card by card',
    generator: 'Number generator',
    noBanking: 'No player banking',
  },
  part: { table: 'At the table', way: 'How the dealer sets a hand', check: 'Check your house way' },
  section: {
    dealing: { title: 'Dealing', about: 'Left and right are the dealer’s.' },
    money: { title: 'Game and bets' },
    side: { title: 'Side bets', about: 'Players make these when a trainee picks them under More options.' },
    way: { title: 'House way' },
    charts: { title: 'Charts', about: 'They say when two pairs, or four of a kind, stay together in High.' },
    rules: {
      title: 'Rules',
      about:
        'Open a shape of hand to see its rules. They are read from the top, and the first that fits decides. The joker counts as an ace, and a single is a card with no match. Most shapes need no change.',
    },
    prefer: {
      title: 'Which straight or flush',
      about:
        'Seven cards can often make more than one. This chooses among them, wherever a rule says “play a straight or flush”.',
    },
    check: { title: 'Check against my sheet' },
    try: { title: 'Try a hand' },
    audit: { title: 'Audit', about: 'Every possible hand is set again whenever the house way changes.' },
  },
  shuffle: {
    label: 'The shuffle by hand, in order',
    move: '{{nth}}. {{move, word(in: paiGow.move)}}',
    remove: 'Remove move {{nth}}, {{move, word(in: paiGow.move)}}',
    add: '+ {{move, word(in: paiGow.move)}}',
  },
  field: {
    cut: { label: 'Cut', none: 'No cut', dealer: 'The dealer', 'banker-first': 'Banker, then dealer' },
    passes: {
      label: 'Dealing the seven stacks',
      'by-turns': 'To and fro, from the left',
      'left-to-right': 'Always left to right',
    },
    head: { label: 'Dragon Head', left: 'Leftmost stack', right: 'Rightmost stack' },
    count: { label: 'Counting from the banker', ...DIRECTION },
    delivery: { label: 'Delivering the hands', ...DIRECTION },
    shakes: { min: { label: 'Fewest shakes' }, max: { label: 'Most shakes', null: 'No limit' } },
    settling: { label: 'Settling, right to left', 'in-turn': 'Each in turn', 'losers-first': 'Losers first' },
    variant: {
      label: 'Game',
      standard: 'Commission is taken from each win.',
      'face-up': 'No commission. The dealer sets first, face up, and pushes all with an ace-high pai gow.',
      'queen-high': 'No commission. The dealer’s queen-high pai gow pushes all.',
    },
    banking: {
      label: 'Players may bank',
      off: 'No',
      on: 'Yes',
      'co-bank': 'Yes, or co-bank',
      faceUp: 'In Face Up no player banks, whatever is chosen here.',
    },
    limits: {
      min: { label: 'Smallest bet, $', fault: SUM },
      max: { label: 'Largest bet, $', fault: SUM, fault_belowMin: 'This is less than the smallest bet.' },
    },
    commission: {
      percent: { label: 'Commission, %', fault: 'Give a whole number from 0 to 20.' },
      step: { label: 'In steps of, $', fault: SUM, fault_stepOverMin: 'This is more than the smallest bet.' },
      rounding: { label: 'Commission is rounded', up: 'Up', nearest: 'To the nearest step', down: 'Down' },
    },
    dragonHand: { label: 'Dragon Hand' },
    fortune: { label: 'Fortune', envyFrom: { label: 'Smallest Fortune bet that earns an Envy button, $', fault: SUM } },
    wheel: { label: 'Where does A-2-3-4-5 stand among the straights?', second: 'Second highest', lowest: 'Lowest' },
  },
  pays: {
    hand: 'Hand',
    odds: 'Pays, to 1',
    envy: 'Envy, $',
    about:
      'A hand is paid by the highest line that it fits, and loses if that pays 0. For a line that your table lacks, enter what your house pays that hand.',
    fault_odds: 'A whole number up to 100,000.',
    fault_envy: '0, or steps of $0.25.',
    edge_keeps: 'House edge: {{percent}}% of each Fortune bet, before Envy.',
    edge_loses: 'At these odds the house loses {{percent}}% of each Fortune bet, before Envy. Check the table.',
  },
  way: {
    twoPair: 'Two pairs',
    quads: 'Four of a kind',
    brush: 'Pick an answer, then tap or drag across the squares',
    slide: 'To see the rest of the chart, slide the row of numbers to the left.',
    cell: '{{name}}: {{means}}',
    four: 'Four {{rank, word(in: paiGow.rankPlural)}}',
    pairs: '{{higher, word(in: paiGow.rankPlural)}} and {{lower, word(in: paiGow.rankPlural)}}',
  },
  audit: {
    sound: 'No hand is foul, and none could be stronger in one half at no cost to the other.',
    improvable:
      'No hand is foul, but {{hands, grouped}} could be stronger in one half at no cost to the other. You can still save, if this is what your house does.',
    foul: 'This way fouls {{hands, grouped}} hands: their Low outranks their High. It cannot be saved.',
    also: 'Another {{hands, grouped}} hands could be stronger in one half at no cost to the other.',
    set: 'As this way sets it',
    better: 'Stronger',
  },
  compare: {
    steps: 'Steps that differ',
    hands: 'Hands that are set differently',
    sameSteps: 'Every step is the same.',
    sameHands: 'No hand differs. All 154,143,080 hands are set the same way.',
    byMachine: 'By machine',
    noStep: 'Not in this house.',
    total: 'The two differ on {{often}}. The commonest come first.',
    becomes_wheel: '“{{to}}”, where the rank of A-2-3-4-5 changes which card goes to Low',
    becomes: '“{{from}}” becomes “{{to}}”',
    cells: 'Ranks: {{cells, list}}',
    another: 'Another hand',
  },
  card: {
    hand: 'A round by hand',
    machine: 'By machine, in place of steps {{first}} to {{last}}',
    results: 'Ranking and results',
    joker: 'The joker fills a straight or flush in High, and is otherwise an ace.',
    singles: 'Group the cards by rank, with the joker as an ace. A card with no match is a single.',
    twoPair: 'Two pairs: the higher down the side',
    // Each follows its rule's name, and is as short as it can be.
    rule: {
      'no-pair': 'Low: the second and third highest cards.',
      'no-pair-made': MADE,
      'pair-made': MADE,
      'pair-over-made_no-ace-or-pair': `${PAIR_OVER} neither an ace nor a pair there.`,
      'pair-over-made_lower-low': `${PAIR_OVER} a lower Low than that.`,
      pair: SINGLES,
      'two-pair-keep': `See the table. ${SINGLES}`,
      'two-pair-made': `Only where the table keeps them and no single is an ace. ${MADE}`,
      'two-pair-split': 'See the table. Low: the lower pair, even with a straight or flush.',
      'three-pair': 'Low: the highest pair.',
      trips: SINGLES,
      'three-aces': 'Low: one ace and the highest single.',
      'trips-made': MADE,
      'full-house-split': 'Low: the pair, even with a straight or flush.',
      'full-house-keep': 'Only when the pair is twos and Low can be ace-king.',
      'trips-two-pair': 'Low: the higher pair.',
      'two-trips': 'Low: two of the higher three.',
      'quads-split': 'See the table. Low: two of the four.',
      'quads-keep': `See the table. ${SINGLES}`,
      'quads-with-pair': 'Or with three of a kind. Low: a pair of the others.',
      'four-aces-split': 'Or with three of a kind, unless kings. Low: two aces.',
      'five-aces': 'Low: two aces.',
      'five-aces-kings': 'Low: the kings.',
    },
  },
};

declare module '../../../../i18n' {
  interface WordFiles {
    'games/pai-gow/house': WordFile<'paiGow.house', typeof house>;
  }
}
addWords('games/pai-gow/house', 'paiGow.house', house);
