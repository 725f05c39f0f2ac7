import { ACE, JACK, KING, QUEEN, TEN } from './cards';
import type { HouseWay } from './house-way';
import { SHAPE_NAMES } from './shape-names';
import { listOfChoices, type WayChoices } from './way-choices';
import { rankIs, ruleOf, type Rule, type RuleList } from './way-rules';

export const WAY_NAMES = [
  'las-vegas',
  'atlantic-city',
  'connecticut',
  'school',
  'las-vegas-strip',
  'las-vegas-downtown',
  'boardwalk',
] as const;
type WayName = (typeof WAY_NAMES)[number];

/** One word for each higher pair, threes to aces. Within a word, one letter for each lower pair, from twos up. */
function grid(words: string): string {
  return words.replaceAll(' ', '');
}

// T keeps the cards together, A keeps them with a single ace, K with a single king or ace, and S splits them.
// These four are kept as choices, because rounds and links of the first release hold them in that form.
const FIRST_WAYS = {
  'las-vegas': {
    name: 'las-vegas',
    twoPair: grid('T TT TTT TTTT AAAAA AAAAAA AAAAAAA AAAAAAAA AAAAASSSS AAAAASSSSS AAAAASSSSSS SSSSSSSSSSSS'),
    quads: 'TTTTTAAAASSSS',
    pairOverMade: 'no-ace-or-pair',
    splitFourAces: true,
    keepFullHouse: true,
    madeOverTwoPair: true,
    exceptions: [],
  },
  'atlantic-city': {
    name: 'atlantic-city',
    twoPair: grid('K KK KKK KKKK KKKKK KKKKKA KKKKKAA KKKKKAAA AAAAASSSS AAAAASSSSS AAAAASSSSSS SSSSSSSSSSSS'),
    quads: 'TTTTTKKKKAAAS',
    pairOverMade: 'never',
    splitFourAces: false,
    keepFullHouse: true,
    madeOverTwoPair: false,
    exceptions: [],
  },
  connecticut: {
    name: 'connecticut',
    twoPair: grid('K KK KKK KKKK AAAAA AAAAAA AAAAAAA AAAAAAAA SSSSSSSSS SSSSSSSSSS SSSSSSSSSSS SSSSSSSSSSSS'),
    quads: 'TTTTTKKKKSSSS',
    pairOverMade: 'lower-low',
    splitFourAces: false,
    keepFullHouse: false,
    madeOverTwoPair: false,
    exceptions: [],
  },
  school: {
    name: 'school',
    twoPair: grid('T TT TTT TTTT AAAAA AAAAAA AAAAAAA AAAAAAAA AAAASSSSS AAAASSSSSS AAAASSSSSSS SSSSSSSSSSSS'),
    quads: 'TTTTTAAAASSSS',
    pairOverMade: 'lower-low',
    splitFourAces: false,
    keepFullHouse: true,
    madeOverTwoPair: true,
    exceptions: [],
  },
} as const satisfies Record<string, WayChoices>;

const PLAIN = { pairOverMade: 'never', splitFourAces: false, keepFullHouse: true, madeOverTwoPair: false } as const;

/** `first` go before the usual rules of their shapes. */
function usualWay(
  choices: Pick<WayChoices, 'name' | 'twoPair' | 'quads'> & Partial<WayChoices>,
  first: Rule[],
): RuleList {
  const list = listOfChoices({ ...PLAIN, exceptions: [], ...choices });
  const rules = [...first, ...list.rules];
  return { ...list, rules: SHAPE_NAMES.flatMap((shape) => rules.filter((rule) => rule.shape === shape)) };
}

const SPLIT_HIGH_QUADS = (['pair', 'trips'] as const).flatMap((others) => [
  ruleOf(`quads-${others}`, 'quads', rankIs('quads', JACK, KING), rankIs(others, 2, 9)),
  ruleOf(`quads-${others}`, 'quads', rankIs('quads', ACE), rankIs(others, 2, 6)),
]);

const NO_ROYAL = { type: 'holds', what: 'royal-flush', held: false } as const;

export const WAYS = {
  ...FIRST_WAYS,
  'las-vegas-strip': {
    ...usualWay({ name: 'las-vegas-strip', twoPair: FIRST_WAYS.school.twoPair, quads: FIRST_WAYS.school.quads }, [
      ruleOf('two-pair', 'chart', rankIs('higher-pair', ACE)),
      ruleOf('two-pair', 'chart', rankIs('lower-pair', TEN, KING)),
      ruleOf('two-pair', 'chart', rankIs('higher-pair', 3, TEN), rankIs('top-single', ACE), NO_ROYAL),
      ruleOf('two-pair', 'made'),
      ...SPLIT_HIGH_QUADS,
    ]),
    quads: 'T T T T T AJ AJ AJ AJ S S S S',
    prefer: [
      { made: 'royal-flush', unless: 'K2' },
      { made: 'straight-flush', unless: 'AJ' },
      { made: 'flush', unless: 'K2' },
    ],
  },
  'las-vegas-downtown': {
    ...usualWay({ name: 'las-vegas-downtown', twoPair: FIRST_WAYS.school.twoPair, quads: FIRST_WAYS.school.quads }, [
      ruleOf('two-pair', 'chart', rankIs('higher-pair', ACE)),
      ruleOf('two-pair', 'chart', rankIs('top-single', ACE)),
      ruleOf('two-pair', 'chart', rankIs('higher-pair', JACK, KING), rankIs('lower-pair', 6, QUEEN)),
      ruleOf('two-pair', 'made'),
      ...SPLIT_HIGH_QUADS,
    ]),
    prefer: [
      { made: 'royal-flush', unless: 'K2' },
      { made: 'straight-flush', unless: 'J2' },
    ],
  },
  boardwalk: usualWay(
    { name: 'boardwalk', twoPair: FIRST_WAYS['atlantic-city'].twoPair, quads: 'TTTTTTTTAAAAS', splitFourAces: true },
    [
      ruleOf(
        'pair',
        'top-singles',
        rankIs('pair', ACE),
        { type: 'joker', held: true },
        { type: 'holds', what: 'ace-high-straight', held: true },
        { type: 'holds', what: 'plain-flush', held: false },
        { type: 'low', of: 'made', reaches: false, cards: 'A2' },
      ),
    ],
  ),
} as const satisfies Record<WayName, HouseWay>;

export function isWayName(name: string): name is WayName {
  return Object.hasOwn(WAYS, name);
}
