import { WAYS } from './built-in-house-ways';
import { ACE, JACK, KING } from './cards';
import { hasRoom, indexesOf, withRuleAdded } from './edit-way';
import { listOf } from './house-way';
import { usualRules, type Switches } from './way-choices';
import { rankIs, ruleOf, spellRule, type Condition, type Rule, type RuleList } from './way-rules';

const ALL_OFF: Switches = { pairOverMade: 'never', splitFourAces: false, keepFullHouse: false, madeOverTwoPair: false };

/** The usual rules with nothing optional, and the default way's charts. */
export const PLAIN_WAY: RuleList = { ...listOf(WAYS['las-vegas']), name: 'plain', rules: usualRules(ALL_OFF) };

export function sameRule(a: Rule, b: Rule): boolean {
  return spellRule(a) === spellRule(b);
}

function addedBy(switches: Partial<Switches>): Rule[] {
  return usualRules({ ...ALL_OFF, ...switches }).filter((rule) => !PLAIN_WAY.rules.some((to) => sameRule(rule, to)));
}

interface Clause {
  readonly rules: readonly Rule[];
  /** It goes after the other rules of its shape, so that they can be its exceptions. The rest go first. */
  readonly last?: true;
}

const PAIR_IN_LOW: Condition = { type: 'low', of: 'made', reaches: true, cards: '22' };

/** Lines that many casinos' sheets have. */
export const CLAUSES = {
  pairOverPoorLow: { rules: addedBy({ pairOverMade: 'no-ace-or-pair' }) },
  pairOverLowerLow: { rules: addedBy({ pairOverMade: 'lower-low' }) },
  madeOverKeptPairs: { rules: addedBy({ madeOverTwoPair: true }) },
  madeLeavingPair: { rules: [ruleOf('two-pair', 'made', PAIR_IN_LOW)], last: true },
  madeOverAnyPairs: { rules: [ruleOf('two-pair', 'made')], last: true },
  chartWithAces: { rules: [ruleOf('two-pair', 'chart', rankIs('higher-pair', ACE))] },
  chartWithSingleAce: { rules: [ruleOf('two-pair', 'chart', rankIs('top-single', ACE))] },
  fullHouseWithAceKing: { rules: addedBy({ keepFullHouse: true }) },
  fullHouseWithAceOrKing: {
    rules: [ruleOf('full-house', 'top-singles', rankIs('pair', 2), rankIs('top-single', KING, ACE))],
  },
  splitFourAces: { rules: addedBy({ splitFourAces: true }) },
  splitHighQuads: {
    rules: (['pair', 'trips'] as const).map((others) =>
      ruleOf(`quads-${others}`, 'quads', rankIs('quads', JACK, KING), rankIs(others, 2, 9)),
    ),
  },
  fiveAcesWithKings: { rules: [ruleOf('five-aces-pair', 'pair', rankIs('pair', KING))] },
} satisfies Record<string, Clause>;
export type ClauseName = keyof typeof CLAUSES;

export function clausesFor(shape: Rule['shape']): ClauseName[] {
  return (Object.keys(CLAUSES) as ClauseName[]).filter((name) =>
    CLAUSES[name].rules.some((rule) => rule.shape === shape),
  );
}

function missingFrom(list: RuleList, name: ClauseName): Rule[] {
  return CLAUSES[name].rules.filter((rule) => !list.rules.some((each) => sameRule(each, rule)));
}

export function hasClause(list: RuleList, name: ClauseName): boolean {
  return missingFrom(list, name).length === 0;
}

export function withClause(list: RuleList, name: ClauseName, on: boolean): RuleList {
  const { rules, last }: Clause = CLAUSES[name];
  if (!on) return { ...list, rules: list.rules.filter((each) => !rules.some((rule) => sameRule(each, rule))) };
  const missing = missingFrom(list, name);
  if (!hasRoom(list, missing.length)) return list;
  return missing.reduce(
    (way, rule) => withRuleAdded(way, rule, last ? undefined : indexesOf(way, rule.shape)[0]),
    list,
  );
}
