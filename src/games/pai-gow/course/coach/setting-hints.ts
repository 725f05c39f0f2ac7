import { problem, type Problem, type Sentences } from '../../../../engine/hint';
import type { House } from '../../procedure/house';
import { ACE, formatCard, JOKER, rankIndex, rankOf, type Card } from '../../rules/cards';
import { cellFor, explain, quoteRule } from '../../rules/explain';
import { hasMadeHand } from '../../rules/hand-setting';
import { listOf, setHand, type Decided, type HouseWay } from '../../rules/house-way';
import { CELLS, keepsWithoutAce } from '../../rules/house-way-grid';
import { mixOf, pairClassesOf } from '../../rules/pair-classes';
import { highest, lowest, sizeOf, straightTops } from '../../rules/rank-set';
import { arrange, categoryOf, highStrength } from '../../rules/ranking';
import { cellFacts } from '../../rules/rule-phrases';
import { hasFlush, shapeOf, type Shape } from '../../rules/shape';
import { nameOfShape } from '../../rules/shape-names';
import { usualSwitches } from '../../rules/usual-wording';
import { needsMadeHand } from '../../rules/way-rules';
import { classFacts, hintSentence as say } from './working';

type Rules = Pick<House, 'way' | 'wheel'>;

function question(shape: Shape, way: HouseWay): Sentences {
  const pairs = sizeOf(shape.pairs);
  const grouped = shape.fiveAces || shape.quads !== 0 || shape.trips !== 0;
  const madeMatters = listOf(way).rules.some((rule) => rule.shape === nameOfShape(shape) && needsMadeHand(rule));
  return [
    say(grouped ? 'set.askAlike' : 'set.askPairs'),
    !grouped && pairs === 2 && say('set.askRanks'),
    madeMatters && say('set.askMade'),
    shape.joker && say('joker'),
  ];
}

function madeIn({ naturals, joker, suitSizes }: Shape): string {
  if (!hasFlush(suitSizes)) return 'straight';
  return straightTops(naturals, joker) ? 'both' : 'flush';
}

/** The trainee is given the square's condition, and is left to check the singles against it. */
function twoPairRule(shape: Shape, way: HouseWay): Sentences {
  const [higher, lower] = [highest(shape.pairs), lowest(shape.pairs)];
  const { cell } = cellFor(shape, way);
  const classes = pairClassesOf(way);
  const mix = classes && mixOf({ higher, lower }, classes);
  const byClass = classes && mix && classes.table.get(mix) === cell;
  const madeFirst = usualSwitches(way, 'two-pair-made')?.madeOverTwoPair === true;
  const madeMatters = madeFirst && hasMadeHand(shape) && keepsWithoutAce(cell);
  return [
    ...(byClass
      ? [mix !== 'aces' && say('set.classes', classFacts(classes)), say('set.mix', { mix, ...cellFacts(cell) })]
      : [say('set.square', cellFacts(cell))]),
    cell !== CELLS.split && say('set.together'),
    cell !== CELLS.keep && say('set.splitPairs'),
    madeMatters && say('set.madeFirst'),
  ];
}

function quadsRule(shape: Shape, way: HouseWay): Sentences {
  const { cell } = cellFor(shape, way);
  return [
    say('set.quads', cellFacts(cell)),
    cell !== CELLS.split && say('set.together'),
    cell !== CELLS.keep && say('set.splitQuads'),
  ];
}

function rule(cards: readonly Card[], shape: Shape, decided: Decided, { way, wheel }: Rules): Sentences {
  const { rule: id, index } = decided;
  const usual = id !== 'exception' && usualSwitches(way, id) !== null;
  const listed = listOf(way).rules[index];
  const byChart = listed?.play === 'chart' || (usual && id === 'two-pair-made');
  const made = say('set.made', { case: madeIn(shape) });
  if (!byChart) return [id.endsWith('-made') && made, explain(cards, way, wheel)];
  // With no straight or flush to think about, the chart is all that the trainee needs.
  const plain = usual || (!hasMadeHand(shape) && listed?.words === undefined);
  const first = plain ? [] : [hasMadeHand(shape) && made, quoteRule(cards, decided, way, wheel)];
  return [...first, ...(shape.quads ? quadsRule(shape, way) : twoPairRule(shape, way))];
}

function jokerInStraight(high: readonly Card[], { wheel }: Rules): Sentences[number] {
  const cards = arrange(high, wheel);
  const at = cards.indexOf(JOKER);
  if (at < 0 || !categoryOf(highStrength(high, wheel)).startsWith('straight')) return false;
  // Its neighbour is never a low ace, which comes last.
  const rank = at === 0 ? rankOf(cards[1] as Card) + 1 : rankOf(cards[at - 1] as Card) - 1;
  return say('set.jokerAs', { rank: rankIndex(rank === 1 ? ACE : rank) });
}

/** How the house sets seven cards. */
export function settingProblem(id: string, cards: readonly Card[], rules: Rules): Problem {
  const shape = shapeOf(cards);
  const decided = setHand(cards, rules.way, rules.wheel);
  const codes = (hand: readonly Card[]): string[] => arrange(hand, rules.wheel).map(formatCard);
  return problem(id, question(shape, rules.way), rule(cards, shape, decided, rules), [
    say('set.answer', { low: codes(decided.low), high: codes(decided.high) }),
    jokerInStraight(decided.high, rules),
  ]);
}
