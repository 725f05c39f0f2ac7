import { ourNote, type Article, type RuleBook } from '../../../../game-api/rule-book';
import { say, t } from '../../../../i18n';
import { Dice } from '../../../../ui/dice';
import { describeProcedure, type ProcedureLine } from '../../course/describe';
import { HOUSES, type House } from '../../procedure/house';
import { ALL_THROWS, rowsIn } from '../../rules/throw-table';
import { keeps } from '../../rules/throws';
import { glossary } from '../shared/glossary';
import { rowName, rowText } from '../shared/throws-table';
import '../../words/en/search';

export { Checker } from './checker';

/** The rules that no source mentions. */
const UNSOURCED_RULES = ['order_tournament', 'second_traditional', 'end_traditional'];

function ruleArticle(line: ProcedureLine, house: House): Article {
  const rule = line.id;
  const variant = [rule, line.facts?.case].filter(Boolean).join('_');
  return {
    id: rule,
    title: t(`boBing.book.rule.${rule}`),
    text: say(line),
    sourced: !UNSOURCED_RULES.includes(variant),
    custom: rule === 'time' && house.minutes !== HOUSES.tournament.minutes,
    ...ourNote('boBing', variant),
  };
}

export function ruleBook(house: House): RuleBook {
  const throws = rowsIn(house).map(({ row, faces, ways }): Article => ({
    id: row,
    title: rowName(row),
    text: `${rowText(row, house)} ${t('boBing.book.ways', { ways, all: ALL_THROWS })}`,
    sourced: row !== 'six-alike' || keeps(house, 'sixes-equal'),
    picture: <Dice faces={faces} />,
  }));
  const trainer = (['dice', 'clock', 'gifts'] as const).map((id): Article => ({
    id,
    title: t(`boBing.book.trainer.${id}.title`),
    text: t(`boBing.book.trainer.${id}.text`),
    sourced: false,
  }));
  const procedure = describeProcedure(house).map((line) => ruleArticle(line, house));
  const articles = { throws, procedure, trainer };
  return {
    chapters: (['throws', 'procedure', 'trainer'] as const).map((id) => ({
      id,
      title: t(`boBing.book.chapter.${id}`),
      articles: articles[id],
    })),
    glossary: glossary(),
    sources: [t('boBing.book.sources')],
  };
}
