import type { Facts, Phrase } from '../../../engine/phrase';
import type { Card } from './cards';
import { listOf, setHand, type Decided, type HouseWay, type RuleId } from './house-way';
import { gridCell, rowCell, type Cell } from './house-way-grid';
import { madeLows } from './made-hands';
import { highest, lowest } from './rank-set';
import type { Wheel } from './ranking';
import { cellFacts, inTurn, numberOfRule, preferencePhrase, preferencesPhrase, rulePhrase } from './rule-phrases';
import { shapeOf, type Shape } from './shape';
import { usualSwitches } from './usual-wording';
import type { Rule } from './way-rules';

/** The name of the rule or exception that decided a setting. Its facts are those that a mark keeps. */
export function nameRule({ rule, index }: Decided, way: HouseWay): { key: string; facts: Facts } {
  const exception = rule === 'exception' && { exception: listOf(way).rules[index]?.name ?? '' };
  return { key: `paiGow.ruleName.${rule}`, facts: { rule, ...exception } };
}

/** The cell of the chart for two pairs, or for four of a kind, and the ranks that lead to it. */
export function cellFor({ pairs, quads }: Shape, way: HouseWay): { cell: Cell; ranks: number[] } {
  const list = listOf(way);
  if (quads) return { cell: rowCell(list.quads, highest(quads)), ranks: [highest(quads)] };
  return { cell: gridCell(list.twoPair, highest(pairs), lowest(pairs)), ranks: [highest(pairs), lowest(pairs)] };
}

function quoteCell(rule: RuleId, shape: Shape, way: HouseWay): Phrase {
  const { cell, ranks } = cellFor(shape, way);
  const { cell: name, ...least } = cellFacts(cell);
  const [higher = 0, lower] = ranks;
  const facts: Facts = lower === undefined ? { rank: higher } : { higher, lower };
  return { key: `paiGow.wayCell.${rule}.${name}`, facts: { ...facts, ...least } };
}

/** The rule that decided, in the house's words or from its conditions, and how its straight or flush is chosen. */
export function quoteRule(cards: readonly Card[], { rule: id, index }: Decided, way: HouseWay, wheel: Wheel): Phrase {
  const { rules, prefer } = listOf(way);
  const { shape, play, name = '' } = rules[index] as Rule;
  const number = numberOfRule(way, index);
  const lows = madeLows(cards, shapeOf(cards), wheel);
  const preference = prefer.find(({ made }) => lows[made] > 0);
  return inTurn(
    id === 'exception'
      ? { key: 'paiGow.wayRule.exception', facts: { name } }
      : number > 1 && { key: 'paiGow.wayRule.firstToFit', facts: { shape, number } },
    rulePhrase(way, index),
    play === 'made' && (preference ? preferencePhrase(preference) : preferencesPhrase([])),
  );
}

/** Why a way sets these cards as it does. Where a chart decides, this quotes the cell. */
export function explain(cards: readonly Card[], way: HouseWay, wheel: Wheel): Phrase {
  const decided = setHand(cards, way, wheel);
  const { rule, index } = decided;
  if (rule === 'exception') return quoteRule(cards, decided, way, wheel);
  const shape = shapeOf(cards);
  const byChart = listOf(way).rules[index]?.play === 'chart';
  if (!usualSwitches(way, rule))
    return inTurn(quoteRule(cards, decided, way, wheel), byChart && quoteCell(rule, shape, way));
  return byChart || rule === 'two-pair-made' ? quoteCell(rule, shape, way) : { key: `paiGow.rule.${rule}` };
}
