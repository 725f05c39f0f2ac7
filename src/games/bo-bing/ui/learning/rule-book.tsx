import type { Advice } from '../../../../engine/game';
import { ourNote, type Article, type RuleBook } from '../../../../game-api/rule-book';
import { say, t, tDynamic } from '../../../../i18n';
import { Dice } from '../../../../ui/dice';
import { describeProcedure } from '../../procedure/describe';
import { HOUSES, type House } from '../../procedure/house';
import { ALL_THROWS, ROWS } from '../../rules/rows';
import { NAMES } from '../../rules/throws';
import { rowName } from '../shared/throws-table';

/** The rules on which the sources are silent altogether. */
const UNSOURCED_RULES = ['order_tournament', 'second_traditional', 'end_traditional'];
const TERMS = [...NAMES.filter((name) => name !== 'nothing'), 'flowers', 'lap', 'empty', 'throwOff'];

function ruleArticle(line: Advice, house: House): Article {
  const rule = line.id;
  const variant = `${rule}_${house.rules}`;
  return {
    id: rule,
    title: tDynamic(`boBing.book.rule.${rule}`),
    text: say(line),
    sourced: !UNSOURCED_RULES.includes(variant),
    custom: rule === 'time' && house.minutes !== HOUSES.tournament.minutes,
    ...ourNote('boBing', variant),
  };
}

export function ruleBook(house: House): RuleBook {
  const throws = ROWS.map(({ row, faces, ways }): Article => ({
    id: row,
    title: rowName(row),
    text: `${t(`boBing.screens.row.${row}`)} ${t('boBing.book.ways', { ways, all: ALL_THROWS })}`,
    sourced: row !== 'six-alike',
    picture: <Dice faces={faces} />,
  }));
  const trainer = ['dice', 'clock', 'gifts'].map((id): Article => ({
    id,
    title: tDynamic(`boBing.book.trainer.${id}.title`),
    text: tDynamic(`boBing.book.trainer.${id}.text`),
    sourced: false,
  }));
  const procedure = describeProcedure(house).map((line) => ruleArticle(line, house));
  return {
    chapters: Object.entries({ throws, procedure, trainer }).map(([id, articles]) => ({
      id,
      title: tDynamic(`boBing.book.chapter.${id}`),
      articles,
    })),
    glossary: TERMS.map((id) => ({
      term: tDynamic(`boBing.book.term.${id}.name`),
      meaning: tDynamic(`boBing.book.term.${id}.means`),
    })),
    sources: [t('boBing.book.sources')],
  };
}
