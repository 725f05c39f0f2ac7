import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import {
  CLAUSES,
  hasClause,
  PLAIN_WAY,
  withClause,
  type ClauseName,
} from '../../../../src/games/pai-gow/rules/common-clauses';
import { compareWays } from '../../../../src/games/pai-gow/rules/compare-house-ways';
import {
  placeAfterMove,
  ruleForShape,
  shapesSuiting,
  swapped,
  withExample,
  withoutRule,
  withRuleAdded,
  withRuleChanged,
} from '../../../../src/games/pai-gow/rules/edit-way';
import { idleRules } from '../../../../src/games/pai-gow/rules/idle-rules';
import { survey } from '../../../../src/games/pai-gow/rules/survey';
import { MAX_RULES, rankIs, ruleOf, type RuleList } from '../../../../src/games/pai-gow/rules/way-rules';
import { waySchema } from '../../../../src/games/pai-gow/rules/way-schema';

const NAMES = Object.keys(CLAUSES) as ClauseName[];

function ticked(...names: ClauseName[]): RuleList {
  return names.reduce((way, name) => withClause(way, name, true), PLAIN_WAY);
}

const EDITS: ((way: RuleList, index: number, nth: number) => RuleList)[] = [
  withoutRule,
  (way, index) => withRuleChanged(way, index, { ...way.rules[index]!, play: 'made' }),
  (way, index, nth) =>
    withRuleChanged(way, index, { ...way.rules[index]!, when: nth % 2 ? [] : [{ type: 'joker', held: true }] }),
  (way, index, nth) => ({
    ...way,
    rules: swapped(way.rules, index, placeAfterMove(way, index, nth % 2 ? 1 : -1) ?? index),
  }),
  (way, index, nth) => {
    const shapes = shapesSuiting(way.rules[index]!);
    return withRuleAdded(way, ruleForShape(way.rules[index]!, shapes[nth % shapes.length]!)!);
  },
  (way, index, nth) => withClause(way, NAMES[nth % NAMES.length]!, index % 2 === 0),
];

describe('editing a way', () => {
  it('always leaves one that a file can hold', () => {
    const steps = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(999), fc.nat(999)), {
      minLength: 40,
      maxLength: 80,
    });
    fc.assert(
      fc.property(steps, (edits) => {
        const way = edits.reduce((now, [edit, index, nth]) => edit(now, index % now.rules.length, nth), PLAIN_WAY);
        expect(v.parse(waySchema, way)).toEqual(way);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('stops at the limit on rules', () => {
    let way = PLAIN_WAY;
    for (let n = 0; n < MAX_RULES; n++) way = withRuleAdded(way, ruleOf('pair', 'flush'));
    expect(withClause(way, 'splitFourAces', true).rules).toHaveLength(MAX_RULES);
  });

  it('copies a rule only to a shape that has its parts, and without the house’s words', () => {
    const rule = { ...ruleOf('quads-pair', 'quads', rankIs('pair', 2, 6)), words: 'Split them.' };
    expect(shapesSuiting(rule)).toEqual(['quads-trips', 'quads-pair']);
    expect(ruleForShape(rule, 'quads-trips')).toEqual(ruleOf('quads-trips', 'quads', rankIs('trips', 2, 6)));
  });

  it('keeps one example for the same seven cards', () => {
    const first = withExample(PLAIN_WAY, { cards: 'Ad Jc Jd 9c 6h 6s 3h', low: 'Ad 9c' });
    const second = { cards: 'Jc Jd 6h 6s Ad 9c 3h', low: '6h 6s' };
    expect(withExample(first, second).examples).toEqual([second]);
  });
});

describe('the common clauses', () => {
  it('turn the plain rules into las-vegas', () => {
    const way = ticked('pairOverPoorLow', 'madeOverKeptPairs', 'fullHouseWithAceKing', 'splitFourAces');
    expect(compareWays({ way, wheel: 'second' }, { way: WAYS['las-vegas'], wheel: 'second' })).toEqual([]);
  });

  it('foul no hand, and can each be taken out again', () => {
    const all = ticked(...NAMES);
    expect(survey(all, 'second').foul).toBeNull();
    for (const name of NAMES)
      expect(NAMES.filter((each) => !hasClause(withClause(all, name, false), each))).toEqual([name]);
  });
});

it('finds an exception that stands below the rule which it should overrule', () => {
  const exception = ruleOf('two-pair', 'chart', rankIs('higher-pair', 14));
  const below = withRuleAdded(ticked('madeOverAnyPairs'), exception);
  expect(idleRules(below, 'second').map((index) => below.rules[index])).toEqual([exception]);
  expect(idleRules(ticked('madeOverAnyPairs', 'chartWithAces'), 'second')).toEqual([]);
});
