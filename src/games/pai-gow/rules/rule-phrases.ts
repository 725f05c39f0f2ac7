import type { Facts, Phrase } from '../../../engine/phrase';
import { rankIndex } from './cards';
import { exceptionsIn, listOf, type HouseWay } from './house-way';
import { isLetterCell, ranksOfCode, type Cell, type LowCode } from './house-way-grid';
import { groupsIn } from './shape-names';
import {
  alwaysFits,
  needsMadeHand,
  overrulesMadeHand,
  type Condition,
  type Play,
  type Preference,
  type Rule,
} from './way-rules';

function phrase(name: string, facts: Facts = {}, parts?: Phrase['parts']): Phrase {
  return { key: `paiGow.wayRule.${name}`, facts, ...(parts && { parts }) };
}

function joined(by: 'and' | 'comma' | 'then', phrases: readonly Phrase[]): Phrase {
  return phrases.reduceRight((rest, first) => phrase(by, {}, { first, rest }));
}

/** One or more sentences, one after another. */
export function inTurn(...sentences: readonly (Phrase | false | undefined)[]): Phrase {
  return joined(
    'then',
    sentences.filter((sentence) => !!sentence),
  );
}

/** `A‑J`, with a hyphen that does not break. */
export function lowText(code: LowCode): string {
  return ranksOfCode(code).map(rankIndex).join('‑');
}

/** For a sentence about a chart's cell. Its words are under the cell's letter, or else under `low`. */
export function cellFacts(cell: Cell): { cell: string; least?: string } {
  return isLetterCell(cell) ? { cell } : { cell: 'low', least: lowText(cell) };
}

/** A clause with no capital and no full stop, such as "the higher pair is from J to K". */
export function conditionPhrase(condition: Condition, { shape }: Pick<Rule, 'shape'>): Phrase {
  switch (condition.type) {
    case 'rank': {
      const { of, from, to } = condition;
      return phrase('rank', { of, from: rankIndex(from), to: rankIndex(to), ...(from === to && { case: 'same' }) });
    }
    case 'gap': {
      const [of = '', other = ''] = groupsIn(shape);
      const { from, to } = condition;
      return phrase('gap', { of, other, from, to, ...(from === to && { case: 'same' }) });
    }
    case 'joker':
      return phrase(condition.held ? 'joker' : 'noJoker');
    case 'holds':
      return phrase(condition.held ? 'holds' : 'lacks', { what: condition.what });
    case 'chart':
      return phrase(condition.keeps ? 'chartKeeps' : 'chartSplits');
    case 'low':
      return phrase(condition.reaches ? 'reaches' : 'below', { of: condition.of, cards: lowText(condition.cards) });
    case 'compare':
      return phrase(condition.beats ? 'beats' : 'noBetter', { of: condition.of, other: condition.other });
  }
}

/** What to do, with no capital and no full stop. */
export function playPhrase(play: Play): Phrase {
  return phrase(`play.${play}`);
}

/** Which of its shape's rules this is, from 1. Exceptions are not counted. */
export function numberOfRule(way: HouseWay, index: number): number {
  const { rules } = listOf(way);
  return rules.slice(exceptionsIn(way), index + 1).filter(({ shape }) => shape === rules[index]?.shape).length;
}

/** The rule in our words, whether or not the house has its own. */
export function ourRulePhrase(way: HouseWay, index: number): Phrase {
  const rule = listOf(way).rules[index] as Rule;
  const [facts, play] = [{ shape: rule.shape }, playPhrase(rule.play)];
  if (rule.when.length === 0)
    return phrase(alwaysFits(rule) && numberOfRule(way, index) > 1 ? 'otherwise' : 'always', facts, { play });
  const clauses = rule.when.map((condition) => conditionPhrase(condition, rule));
  const when = joined('comma', [...clauses.slice(0, -2), joined('and', clauses.slice(-2))]);
  const evenIfMade = overrulesMadeHand(listOf(way).rules, index) && !needsMadeHand(rule);
  return inTurn(phrase('when', facts, { when, play }), evenIfMade && phrase('evenIfMade'));
}

export function rulePhrase(way: HouseWay, index: number): Phrase {
  const words = listOf(way).rules[index]?.words;
  return words === undefined ? ourRulePhrase(way, index) : phrase('own', { words });
}

/** For a lesson, which teaches a shape's last rule first and then the exceptions to it. */
export function lessonPhrase(way: HouseWay, index: number): Phrase {
  const { rules, prefer } = listOf(way);
  const rule = rules[index] as Rule;
  if (alwaysFits(rule) && rule.words === undefined && numberOfRule(way, index) > 1)
    return phrase('usually', { shape: rule.shape }, { play: playPhrase(rule.play) });
  return inTurn(
    rule.when.length > 0 && phrase('butFirst'),
    rulePhrase(way, index),
    rule.play === 'made' && phrase(prefer.length > 0 ? 'asPreferred' : 'bestLow'),
  );
}

export function ruleTitle(way: HouseWay, index: number): Required<Pick<Phrase, 'key' | 'facts'>> {
  const { shape, name } = listOf(way).rules[index] as Rule;
  const facts: Facts = name === undefined ? { shape, number: numberOfRule(way, index) } : { case: 'own', name };
  return { key: 'paiGow.wayRule.title', facts };
}

export function preferencePhrase({ made, unless }: Preference): Phrase {
  return unless === null ? phrase('preferAlways', { made }) : phrase('prefer', { made, cards: lowText(unless) });
}

/** How the house chooses between straights and flushes. */
export function preferencesPhrase(prefer: readonly Preference[]): Phrase {
  if (prefer.length === 0) return phrase('bestLow');
  return inTurn(prefer.length > 1 && phrase('preferOrder'), ...prefer.map(preferencePhrase), phrase('preferRest'));
}
