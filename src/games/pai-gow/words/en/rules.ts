const HIGHER = '{{higher, word(in: paiGow.rankPlural)}}';
const LOWER = '{{lower, word(in: paiGow.rankPlural)}}';
const PAIRS = `In this house, ${HIGHER} and ${LOWER}`;
const FOUR = 'In this house, four {{rank, word(in: paiGow.rankPlural)}}';
const WITH_ACE = 'stay together only when a single is an ace or the joker';
const WITH_KING = 'stay together only when a single is a king, an ace or the joker';
const KEEP = 'keep them in High, and put the two highest singles in Low';
const MADE =
  'a straight or flush comes first when no single is an ace or the joker. Play the one that leaves the best Low';

/** The ranking and the house way. A rule's sentence has to hold in every way that uses the rule. */
export const rules = {
  rule: {
    'five-aces-kings': 'With five aces and a pair of kings, keep the aces in High and put the kings in Low.',
    'five-aces': 'Split five aces, three in High and two in Low, unless the other two cards are kings.',
    'four-aces-split':
      'This house splits four aces beside a pair or three of a kind, unless those are kings. Two aces go to Low.',
    'quads-with-pair': 'Keep this four of a kind in High: the other cards hold a pair for Low.',
    'quads-keep': 'This house keeps this four of a kind in High, and puts the two highest singles in Low.',
    'quads-split': 'This house splits this four of a kind: two go to Low, and two stay in High.',
    'two-trips': 'With three of a kind twice, a pair from the higher three goes to Low.',
    'trips-two-pair': 'With three of a kind and two pairs, the higher pair goes to Low and a full house stays in High.',
    'full-house-keep': 'This house keeps a full house in High when its pair is twos and Low can be ace-king.',
    'full-house-split':
      'Split this full house: the pair goes to Low, even if the cards could make a straight or a flush.',
    'trips-made':
      'With three of a kind and a straight or flush, play the straight or flush in High, and choose the one that leaves the best Low.',
    'three-aces':
      'With three aces and no straight or flush, a pair of aces stays in High. The third goes to Low with the highest single.',
    trips:
      'With no straight or flush, three of a kind below aces stays in High, and the two highest singles go to Low.',
    'three-pair': 'With three pairs, the highest pair goes to Low, even if the cards could make a straight or a flush.',
    'two-pair-split':
      'This house splits these two pairs: the lower pair goes to Low, even if the cards could make a straight or a flush.',
    'two-pair-made': `This house would keep these two pairs together, but ${MADE}.`,
    'two-pair-keep': 'This house keeps these two pairs in High, and puts the two highest singles in Low.',
    pair: 'With one pair and no straight or flush, the pair stays in High and the two highest singles go to Low.',
    'pair-over-made':
      'With a pair of tens to kings and an ace, this house gives up a straight or flush that would leave so weak a Low. The pair stays in High, and the two highest singles go to Low.',
    'pair-made':
      'Play the straight or flush in High, whether or not that breaks the pair. If there is more than one, choose the one that leaves the best Low, and then the best High.',
    'no-pair-made':
      'With no pair, keep the straight or flush in High. If there is more than one, choose the one that leaves the best Low, and then the best High.',
    'no-pair':
      'With no pair, straight or flush, the highest card stays in High, and the second and third highest go to Low.',
  },
  ruleName: {
    'five-aces-kings': 'Five aces with kings',
    'five-aces': 'Five aces',
    'four-aces-split': 'Four aces with a pair, split',
    'quads-with-pair': 'Four of a kind with a pair',
    'quads-keep': 'Four of a kind, kept',
    'quads-split': 'Four of a kind, split',
    'two-trips': 'Three of a kind twice',
    'trips-two-pair': 'Three of a kind with two pairs',
    'full-house-keep': 'Full house, kept',
    'full-house-split': 'Full house, split',
    'trips-made': 'Straight or flush with three of a kind',
    'three-aces': 'Three aces',
    trips: 'Three of a kind',
    'three-pair': 'Three pairs',
    'two-pair-split': 'Two pairs, split',
    'two-pair-made': 'Straight or flush before two pairs',
    'two-pair-keep': 'Two pairs, kept',
    pair: 'One pair',
    'pair-over-made': 'High pair before a straight or flush',
    'pair-made': 'Straight or flush with one pair',
    'no-pair-made': 'Straight or flush with no pair',
    'no-pair': 'No pair',
    exception: 'Exception “{{exception}}”',
  },
  exception: {
    explain:
      'This house has its own rule, “{{name}}”, for a hand like this with {{shape, word(in: paiGow.exception.shape)}}: Low gets {{low, word(in: paiGow.exception.play)}}.',
    whole: 'With {{terms, list}}: Low gets {{low, word(in: paiGow.exception.play)}}.',
    ranks: '{{part, word(in: paiGow.exception.part)}} {{from}} to {{to}}',
    ranks_same: '{{part, word(in: paiGow.exception.part)}} {{from}}',
    made: { with: 'a straight or flush', without: 'no straight or flush' },
    joker: { with: 'the joker', without: 'no joker' },
    shape: {
      'no-pair': 'no pair',
      pair: 'one pair',
      'two-pair': 'two pairs',
      'three-pair': 'three pairs',
      trips: 'three of a kind',
      'full-house': 'a full house',
      'trips-two-pair': 'three of a kind and two pairs',
      'two-trips': 'three of a kind twice',
      quads: 'four of a kind and three singles',
      'quads-pair': 'four of a kind and a pair',
      'quads-trips': 'four of a kind and three of a kind',
      'five-aces': 'five aces and two singles',
      'five-aces-pair': 'five aces and a pair',
    },
    part: {
      quads: 'the four of rank',
      trips: 'the three of rank',
      'higher-trips': 'the higher three of rank',
      'lower-trips': 'the lower three of rank',
      pair: 'the pair of rank',
      'higher-pair': 'the top pair of rank',
      'middle-pair': 'the middle pair of rank',
      'lower-pair': 'the bottom pair of rank',
      'top-single': 'the highest single of rank',
    },
    play: {
      aces: 'two of the aces',
      quads: 'two of the four of a kind',
      trips: 'two of the three of a kind',
      'higher-trips': 'two of the higher three',
      'lower-trips': 'two of the lower three',
      pair: 'the pair',
      'higher-pair': 'the top pair',
      'middle-pair': 'the middle pair',
      'lower-pair': 'the bottom pair',
      'top-singles': 'the two highest singles',
      'next-singles': 'the second and third highest singles',
      'one-and-single': 'the highest single and one card of the top group',
      'made-best-low': 'the best two cards that leave a straight or flush',
      'made-best-high': 'what the highest straight or flush leaves',
    },
  },
  // By rule, then by the letter in the way's two-pair grid or four-of-a-kind row.
  wayCell: {
    'two-pair-split': {
      S: `${PAIRS} are always split: the ${LOWER} go to Low.`,
      A: `${PAIRS} ${WITH_ACE}. There is none, so split them: the ${LOWER} go to Low.`,
      K: `${PAIRS} ${WITH_KING}. There is none, so split them: the ${LOWER} go to Low.`,
    },
    'two-pair-made': {
      T: `${PAIRS} would stay together, but ${MADE}.`,
      K: `${PAIRS} would stay together beside a king, but ${MADE}.`,
    },
    'two-pair-keep': {
      T: `${PAIRS} stay together: ${KEEP}.`,
      A: `${PAIRS} ${WITH_ACE}. There is one, so ${KEEP}.`,
      K: `${PAIRS} ${WITH_KING}. There is one, so ${KEEP}.`,
    },
    'quads-split': {
      S: `${FOUR} with three singles are always split: two of them go to Low.`,
      A: `${FOUR} with three singles ${WITH_ACE}. There is none, so two of the four go to Low.`,
      K: `${FOUR} with three singles ${WITH_KING}. There is none, so two of the four go to Low.`,
    },
    'quads-keep': {
      T: `${FOUR} stay together: ${KEEP}.`,
      A: `${FOUR} with three singles ${WITH_ACE}. There is one, so ${KEEP}.`,
      K: `${FOUR} with three singles ${WITH_KING}. There is one, so ${KEEP}.`,
    },
  },
  rankPlural: {
    2: 'twos',
    3: 'threes',
    4: 'fours',
    5: 'fives',
    6: 'sixes',
    7: 'sevens',
    8: 'eights',
    9: 'nines',
    10: 'tens',
    11: 'jacks',
    12: 'queens',
    13: 'kings',
    14: 'aces',
  },
  category: {
    'high-card': 'High card',
    pair: 'Pair',
    'two-pair': 'Two pairs',
    'three-of-a-kind': 'Three of a kind',
    straight: 'Straight',
    flush: 'Flush',
    'full-house': 'Full house',
    'four-of-a-kind': 'Four of a kind',
    'straight-flush': 'Straight flush',
    'five-aces': 'Five aces',
  },
  way: {
    'las-vegas': 'Las Vegas',
    'atlantic-city': 'Atlantic City',
    connecticut: 'Connecticut',
    school: 'Dealer school',
  },
  wayNote:
    'Each casino has its own house way, and may change it. These are modelled on published ones, and no casino endorses this trainer. Check your own house’s sheet.',
};
