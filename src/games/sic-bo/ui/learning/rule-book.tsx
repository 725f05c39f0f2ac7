import { dequal } from 'dequal/lite';
import { ourNote, type Article, type RuleBook } from '../../../../game-api/rule-book';
import { say, t } from '../../../../i18n';
import { chipArticles } from '../../../../play/chips/chip-articles';
import { Dice } from '../../../../ui/dice';
import { fractionLines, linesOf, type PayLine } from '../../course/compare-houses';
import { describeChips, describeProcedure } from '../../course/describe';
import type { House } from '../../procedure/house';
import { hasBet, PARITY_BETS } from '../../rules/bets';
import { limitOf, MACAU_RANGES, PARITY_LINES, PAY_TABLES, printedOdds, winningThrowCount } from '../../rules/pay-table';
import { THROWS, wins } from '../../rules/spots';
import { oddsText } from '../../table/words';
import { glossary } from '../shared/glossary';
import { edgeText, payLineName, winsText } from '../shared/pay-line-text';
import { stepTitle } from '../shared/steps-list';
import '../../words/en/search';

export { Checker } from './checker';

const SOURCES = ['order', 'tables', 'online', 'ours'] as const;

function betArticle({ pays, layout }: House, each: PayLine): Article {
  const { line, spot } = each;
  const published = Object.values(PAY_TABLES).some((table) =>
    dequal(printedOdds({ ...table, lines: { ...table.lines, ...PARITY_LINES } }, spot), printedOdds(pays, spot)),
  );
  const terms = {
    odds: oddsText(pays, spot),
    limit: limitOf(pays, spot),
    ways: winningThrowCount(spot),
    edge: edgeText(pays, spot),
  };
  const range = layout === 'macau' ? MACAU_RANGES[line] : undefined;
  return {
    id: spot.kind === 'total' ? 'total' : line,
    title: payLineName(each),
    text: t('sicBo.book.bet', { wins: winsText(each), ...terms, ...(range && { ...range, case: 'range' }) }),
    sourced: published,
    custom: !published,
    picture: (
      <Dice
        faces={
          THROWS.find((faces) => wins(spot, faces) && faces[0] !== faces[2]) ??
          THROWS.find((faces) => wins(spot, faces)) ??
          []
        }
      />
    ),
    ...(published && layout === 'macau'
      ? { ours: [ourNote('sicBo', line).ours, t('sicBo.book.ours.macauLimit')].filter(Boolean).join(' ') }
      : ourNote('sicBo', line)),
  };
}

function fractionArticles(house: House): Article[] {
  const article = { id: 'fractions', title: t('sicBo.lesson.fractions.title'), text: t('sicBo.book.fractions') };
  return fractionLines(house).length > 0 ? [{ ...article, sourced: true, ...ourNote('sicBo', 'fractions') }] : [];
}

export function ruleBook(house: House): RuleBook {
  const steps = describeProcedure(house).map((advice): Article => ({
    id: advice.id,
    title: stepTitle(advice),
    text: say(advice),
    sourced: advice.step !== 'limits',
    ...ourNote('sicBo', advice.step),
  }));
  const bets = [...linesOf(house).map((each) => betArticle(house, each)), ...fractionArticles(house)];
  const parity = PARITY_BETS.some((kind) => hasBet(house, kind)) ? (['parity'] as const) : [];
  return {
    chapters: [
      { id: 'round', title: t('sicBo.book.round'), articles: steps },
      { id: 'bets', title: t('sicBo.book.bets'), articles: bets },
      { id: 'chips', title: t('chipLesson.chapter'), articles: chipArticles(house, describeChips(house)) },
    ],
    glossary: glossary(),
    sources: [...[...SOURCES, ...parity].map((id) => t(`sicBo.book.sources.${id}`)), t('chipLesson.sources')],
  };
}
