import { describe, expect, it } from 'vitest';
import { WAYS } from '../../../../src/games/pai-gow/rules/built-in-house-ways';
import { JOKER, rankOf, suitOf, type Card } from '../../../../src/games/pai-gow/rules/cards';
import { PLAIN_WAY } from '../../../../src/games/pai-gow/rules/common-clauses';
import { edgeHands, MAX_EDGE_HANDS } from '../../../../src/games/pai-gow/rules/edge-hands';
import { withCell, withRuleAdded, withRuleChanged } from '../../../../src/games/pai-gow/rules/edit-way';
import { sameStrength } from '../../../../src/games/pai-gow/rules/hand-setting';
import { setHand } from '../../../../src/games/pai-gow/rules/house-way';
import { rankIs, ruleOf, type RuleList } from '../../../../src/games/pai-gow/rules/way-rules';

const SHEET: RuleList = WAYS['las-vegas-downtown'];

function showsSlip(entered: RuleList): boolean {
  return edgeHands(entered, 'second').some(
    ({ cards }) => !sameStrength(setHand(cards, entered, 'second'), setHand(cards, SHEET, 'second'), 'second'),
  );
}

function withLowerPairFrom(rank: number): RuleList {
  const index = SHEET.rules.findIndex(({ when }) => when.some((each) => 'of' in each && each.of === 'lower-pair'));
  const rule = ruleOf('two-pair', 'chart', rankIs('higher-pair', 11, 13), rankIs('lower-pair', rank, 12));
  return withRuleChanged(SHEET, index, rule);
}

function withStraightFlushUnless(unless: string): RuleList {
  return { ...SHEET, prefer: [SHEET.prefer[0]!, { made: 'straight-flush', unless }] };
}

describe('the hands at the edges of a way', () => {
  it('reach every rule, and the two of an edge are one small change apart', () => {
    const hands = edgeHands(SHEET, 'second');
    const reached = new Set(hands.map(({ cards }) => setHand(cards, SHEET, 'second').index));
    expect(reached.size).toBe(SHEET.rules.length);
    // A real sheet must not need the bound, or some of its edges would be left out.
    expect(hands.length).toBeLessThan(MAX_EDGE_HANDS - 2);
    expect(new Set(hands.map(({ change }) => change))).toEqual(new Set([undefined, 'rank', 'joker', 'suit']));
    for (const [at, { cards, change }] of hands.entries()) {
      expect(new Set(cards).size).toBe(7);
      if (!change) continue;
      const before = hands[at - 1]!.cards;
      const only = (these: readonly Card[], others: readonly Card[]) => these.filter((card) => !others.includes(card));
      const [gone, come] = [only(before, cards), only(cards, before)];
      const apart = Math.abs(rankOf(gone[0]!) - rankOf(come[0]!));
      if (change === 'rank') expect([new Set(gone.map(rankOf)).size, apart]).toEqual([1, 1]);
      if (change === 'joker') expect([gone.length, [...gone, ...come].includes(JOKER)]).toEqual([1, true]);
      if (change === 'suit') expect([gone.length, apart, suitOf(gone[0]!) === suitOf(come[0]!)]).toEqual([1, 0, false]);
    }
  });

  it.each<[string, RuleList]>([
    ['a range that starts one too low', withLowerPairFrom(5)],
    ['a range that starts one too high', withLowerPairFrom(7)],
    ['one wrong square of the grid', withCell(SHEET, [9, 4], 'S')],
    ['one wrong square of the row', withCell(SHEET, [11], 'A')],
    ['a preference that is given up too late', withStraightFlushUnless('Q2')],
    ['a preference that is given up too soon', withStraightFlushUnless('T2')],
  ])('show %s', (_, entered) => expect(showsSlip(entered)).toBe(true));

  it('are bounded for a chart that is all borders, and still reach every rule', () => {
    let way = withRuleAdded(PLAIN_WAY, ruleOf('trips', 'one-and-single', rankIs('trips', 13)));
    for (let higher = 3; higher <= 14; higher++)
      for (let lower = 2; lower < higher; lower++)
        way = withCell(way, [higher, lower], ['T', 'S', 'A', 'K', 'AJ', 'Q2', 'KQ'][(higher * lower + higher) % 7]!);
    const hands = edgeHands(way, 'second');
    expect(hands.length).toBeLessThanOrEqual(MAX_EDGE_HANDS);
    expect(hands.length).toBeGreaterThan(MAX_EDGE_HANDS - 2);
    expect(new Set(hands.map(({ cards }) => setHand(cards, way, 'second').index)).size).toBe(way.rules.length);
  });
});
