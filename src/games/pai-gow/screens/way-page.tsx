import type { VNode } from 'preact';
import { hasWords, t } from '../../../text';
import { RULE_IDS, type HouseWay, type RuleId } from '../rules/house-way';
import { CellLegend, QuadsTable, TwoPairTable } from './way-tables';

/** The rules that can decide a hand in this way, the commonest hands first. */
export function rulesOf(way: HouseWay): RuleId[] {
  const used: Partial<Record<RuleId, boolean>> = {
    'four-aces-split': way.splitFourAces,
    'full-house-keep': way.keepFullHouse,
    'two-pair-made': way.madeOverTwoPair,
    'pair-over-made': way.pairOverMade !== 'never',
  };
  return RULE_IDS.filter((rule) => used[rule] ?? true).toReversed();
}

/** A rule's own sentence speaks of one hand on the table. Where that would not do in a list, the sheet has another. */
function ruleText(rule: RuleId, way: HouseWay): string {
  const general = `paiGow.screens.way.rule.${rule}`;
  return hasWords(general) ? t(general, { case: way.pairOverMade }) : t(`paiGow.rule.${rule}`);
}

export function WayPage({ way }: { way: HouseWay }): VNode {
  const name = hasWords(`paiGow.way.${way.name}`) ? t(`paiGow.way.${way.name}`) : way.name;
  return (
    <>
      <h3>{t('paiGow.screens.way.title', { name })}</h3>
      <p>{t('paiGow.screens.way.about')}</p>
      <p class="quiet">{t('paiGow.wayNote')}</p>
      <h3>{t('paiGow.category.two-pair')}</h3>
      <p>{t('paiGow.screens.way.twoPair')}</p>
      <CellLegend way={way} />
      <TwoPairTable way={way} />
      <h3>{t('paiGow.category.four-of-a-kind')}</h3>
      <p>{t('paiGow.screens.way.quads')}</p>
      <QuadsTable way={way} />
      <h3>{t('paiGow.screens.way.every')}</h3>
      <dl class="terms">
        {rulesOf(way).map((rule) => (
          <div key={rule}>
            <dt>{t(`paiGow.ruleName.${rule}`)}</dt>
            <dd>{ruleText(rule, way)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
