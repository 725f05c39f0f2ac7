import type { Article } from '../../../../game-api/rule-book';
import { say, tDynamic } from '../../../../i18n';
import { describeProcedure } from '../../course/describe';
import { listedBets } from '../../course/side-bet-exercises';
import { pointsAbout } from '../../course/side-bet-lessons';
import type { House } from '../../procedure/house';
import { BetTable } from '../shared/side-bet-table';
import '../../words/en/side-bet-lessons';

const RULES: readonly string[] = ['lockIn', 'meter', 'sideEnvy', 'envyWaits'];

/** The rule book's articles on the house's listed bets. */
export function sideBetArticles(house: House): Article[] {
  const bets = listedBets(house).map(({ id, table }) => ({
    id,
    title: table.name,
    text: pointsAbout(table).map(say).join(' '),
    picture: <BetTable bet={table} />,
    custom: true,
    sourced: false,
  }));
  const rules = describeProcedure(house, 'hand')
    .filter(({ id }) => RULES.includes(id))
    .map((line) => ({
      id: `side-${line.id}`,
      title: tDynamic(`paiGow.side.title.${line.id}`),
      text: say(line),
      sourced: line.id !== 'meter',
    }));
  return [...bets, ...rules];
}
