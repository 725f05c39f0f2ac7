import { ideaOf, type Ideas, type TeachingPoint } from '../../../engine/course';
import { question, type Idea, type MakeTask } from '../../../engine/idea';
import type { Facts } from '../../../engine/phrase';
import type { House } from '../procedure/house';
import { parseCards, type Card } from '../rules/cards';
import { exceptionsIn, listOf, type RuleId } from '../rules/house-way';
import { lessonPhrase, preferencePhrase } from '../rules/rule-phrases';
import { usualSwitches } from '../rules/usual-wording';
import { quiz } from './card-tasks';
import { describeBanking, describeProcedure, type LineId, type ProcedureLine } from './describe';
import { exampleOfListed, isDecidedBy, preferenceExample } from './examples';
import { figure } from './figures';
import { rulesTaughtAs } from './rule-families';
import { wayRules, type Teaching } from './teaching-points';

export type PaiGowIdeas = Ideas<House>;
type More = (house: House) => Partial<Idea>;

/** An idea whose words are `paiGow.idea.<name>.title` and `.text`. */
export function idea(name: string, more?: More, facts: (house: House) => Facts = () => ({})): PaiGowIdeas {
  const key = `paiGow.idea.${name}`;
  return ideaOf((house) => [{ key: `${key}.text`, title: `${key}.title`, facts: facts(house) }], more);
}

/** An idea in sentences that the rule book has too. `title` is a key under `paiGow`. */
export function taught(title: string, teachings: readonly Teaching[], more?: More): PaiGowIdeas {
  return ideaOf(
    (house) => teachings.flatMap((teaching) => teaching(house)),
    (house) => ({ title: `paiGow.${title}`, ...more?.(house) }),
  );
}

function linesOf(describe: (house: House) => ProcedureLine[]): (...ids: LineId[]) => Teaching {
  return (...ids) =>
    (house) =>
      describe(house).filter(({ id }) => ids.includes(id));
}

export const handLines = linesOf((house) => describeProcedure(house, 'hand'));
export const machineLines = linesOf((house) => describeProcedure(house, 'machine'));
export const bankLines = linesOf(describeBanking);

/** The question `paiGow.question.<name>`. */
export function asks(name: string, wrong: 1 | 2 = 2, facts?: Facts): MakeTask {
  return question(`paiGow.question.${name}`, wrong, facts);
}

function setTask(cards: readonly Card[]): MakeTask {
  return () => ({ ask: quiz('set.ask'), figure: figure({ kind: 'set', cards }) });
}

/** The learner sets the point's example, if it has one. */
export function setExample({ facts }: TeachingPoint): MakeTask[] {
  return facts?.example ? [setTask(parseCards(String(facts.example)))] : [];
}

/** The learner sets these cards, unless an exception of the house comes before the rule. */
export function setIfDecidedBy(rule: RuleId, hand: string, house: House): MakeTask[] {
  const cards = parseCards(hand);
  return isDecidedBy(cards, rule, house) ? [setTask(cards)] : [];
}

/** The house's own rules that belong under this id. Each is shown in its place among the rules for its shape. */
function ownRules(id: RuleId, house: House): Idea[] {
  return rulesTaughtAs(id, house.way).flatMap((index) => {
    const cards = exampleOfListed(index, house);
    if (!cards) return [];
    return {
      title: `paiGow.ruleName.${id}`,
      says: [lessonPhrase(house.way, index)],
      tasks: [setTask(cards)],
      figure: figure({ kind: 'rules', index }),
    };
  });
}

/** How the house chooses between straights and flushes, where that is not simply by the best Low. */
export const preferences: PaiGowIdeas = {
  ideas: (house) =>
    listOf(house.way).prefer.flatMap((preference, at, all) => {
      const cards = preferenceExample(preference, house);
      const says = [
        ...(at > 0
          ? [{ key: 'paiGow.wayRule.preferNext', facts: { made: all.slice(0, at).map(({ made }) => made) } }]
          : []),
        preferencePhrase(preference),
      ];
      return { title: 'paiGow.wayRule.preferTitle', says, tasks: cards ? [setTask(cards)] : [] };
    }),
};

/** A rule of the house way, with the table that it refers to. */
export function wayRule(rule: RuleId): PaiGowIdeas {
  const table = rule.startsWith('two-pair') ? 'two-pair-table' : /^quads-(keep|split)/.test(rule) && 'quads-table';
  return {
    ideas: (house) =>
      usualSwitches(house.way, rule)
        ? wayRules(rule)(house).map((point) => ({
            title: point.title,
            says: [point],
            tasks: setExample(point),
            ...(table && { figure: figure({ kind: table }) }),
          }))
        : ownRules(rule, house),
  };
}

/** Exceptions come before every rule, so each lesson on setting hands must show them. */
export const exceptions: PaiGowIdeas = {
  ideas: ({ way }) =>
    exceptionsIn(way) === 0
      ? []
      : [
          {
            title: 'paiGow.idea.exceptions',
            says: [{ key: 'paiGow.screens.way.exceptionsAbout' }],
            figure: figure({ kind: 'exceptions' }),
          },
        ],
};
