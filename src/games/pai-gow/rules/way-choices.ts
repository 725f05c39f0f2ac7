import { ACE, KING, QUEEN, RANKS, TEN } from './cards';
import { partsOf, rankIs, ruleOf, type Condition, type Part, type Play, type Rule, type RuleList } from './way-rules';
import type { ShapeName } from './shape-names';

// Version 1 of the formats holds a house way as a few choices among the usual rules. Such a way is stored as it came,
// because the fingerprints of results and bookmarks cover it. It is turned into a list of rules to be used.

export const PAIR_OVER_MADE = ['never', 'no-ace-or-pair', 'lower-low'] as const;
export const PRESENCES = ['either', 'with', 'without'] as const;
export const MAX_EXCEPTIONS = 12;

export interface Switches {
  /**
   * When to give up a made hand for a pair of tens to kings in High and an ace in Low: never, when the made hand's Low
   * has no ace and is no pair, or whenever it is lower than the two highest singles.
   */
  readonly pairOverMade: (typeof PAIR_OVER_MADE)[number];
  /** Split four aces beside a pair or three of a kind, unless those are kings. */
  readonly splitFourAces: boolean;
  /** Keep a full house whose pair is twos when Low can be ace-king. */
  readonly keepFullHouse: boolean;
  /** Play a made hand before two pairs that the grid keeps, unless a single is an ace. */
  readonly madeOverTwoPair: boolean;
}

export interface Exception {
  readonly name: string;
  readonly shape: ShapeName;
  /** A part that is left out may have any rank. */
  readonly ranks: Readonly<Partial<Record<Part, { readonly from: number; readonly to: number }>>>;
  readonly made: (typeof PRESENCES)[number];
  readonly joker: (typeof PRESENCES)[number];
  readonly low: Play;
}

export interface WayChoices extends Switches {
  readonly name: string;
  /** The 78 cells of the grid and the 13 of the row, a letter each, with no spaces. */
  readonly twoPair: string;
  readonly quads: string;
  /** They come before every other rule, and marks give `exception` as their id. */
  readonly exceptions: readonly Exception[];
}

function pairOverMadeRules({ pairOverMade }: Switches): Rule[] {
  if (pairOverMade === 'never') return [];
  const poorLow: Condition =
    pairOverMade === 'lower-low'
      ? { type: 'compare', of: 'top-singles', beats: true, other: 'made' }
      : { type: 'low', of: 'made', reaches: false, cards: 'A2' };
  return [ruleOf('pair', 'top-singles', rankIs('pair', TEN, KING), rankIs('top-single', ACE), poorLow)];
}

/** The rules that most casinos share. */
export function usualRules(switches: Switches): Rule[] {
  const { madeOverTwoPair, keepFullHouse, splitFourAces } = switches;
  const aceKing: Condition = { type: 'low', of: 'top-singles', reaches: true, cards: 'AK' };
  const rules = [
    ruleOf('no-pair', 'made'),
    ruleOf('no-pair', 'next-singles'),
    ...pairOverMadeRules(switches),
    ruleOf('pair', 'made'),
    ruleOf('pair', 'top-singles'),
    madeOverTwoPair && ruleOf('two-pair', 'made', { type: 'chart', keeps: true }, rankIs('top-single', 2, KING)),
    ruleOf('two-pair', 'chart'),
    ruleOf('three-pair', 'higher-pair'),
    ruleOf('trips', 'made'),
    ruleOf('trips', 'one-and-single', rankIs('trips', ACE)),
    ruleOf('trips', 'top-singles'),
    keepFullHouse && ruleOf('full-house', 'top-singles', rankIs('pair', 2), aceKing),
    ruleOf('full-house', 'pair'),
    ruleOf('trips-two-pair', 'higher-pair'),
    ruleOf('two-trips', 'higher-trips'),
    ruleOf('quads', 'chart'),
    ...(['pair', 'trips'] as const).flatMap((others) => [
      splitFourAces && ruleOf(`quads-${others}`, 'quads', rankIs('quads', ACE), rankIs(others, 2, QUEEN)),
      ruleOf(`quads-${others}`, others),
    ]),
    ruleOf('five-aces', 'aces'),
    ruleOf('five-aces-pair', 'pair', rankIs('pair', KING)),
    ruleOf('five-aces-pair', 'aces'),
  ];
  return rules.filter((rule) => rule !== false);
}

function ruleOfException({ name, shape, ranks, made, joker, low }: Exception): Rule {
  const when: (Condition | false | undefined)[] = [
    ...partsOf(shape).map((part) => ranks[part] && rankIs(part, ranks[part].from, ranks[part].to)),
    made !== 'either' && { type: 'holds', what: 'made', held: made === 'with' },
    joker !== 'either' && { type: 'joker', held: joker === 'with' },
  ];
  return { shape, when: when.filter((condition) => !!condition), play: low, name };
}

/** The grid's letters for each higher pair, from threes to aces. */
export function letterRows(grid: string): string[] {
  const start = (higher: number): number => ((higher - 2) * (higher - 3)) / 2;
  return RANKS.slice(1).map((higher) => grid.slice(start(higher), start(higher + 1)));
}

export function listOfChoices(way: WayChoices): RuleList {
  const spaced = (letters: string): string => [...letters].join(' ');
  return {
    name: way.name,
    twoPair: letterRows(way.twoPair).map(spaced),
    quads: spaced(way.quads),
    prefer: [],
    rules: [...way.exceptions.map(ruleOfException), ...usualRules(way)],
    examples: [],
  };
}
