import type { VNode } from 'preact';
import type { Fact } from '../../../../engine/phrase';
import { t } from '../../../../i18n';
import { DefinitionList } from '../../../../ui/definition-list';
import { Glossed, Paragraph } from '../../../../ui/glossed';
import { isWayName } from '../../rules/built-in-house-ways';
import { listOf, type HouseWay } from '../../rules/house-way';
import { exceptionEntries, hasOwnRules, ruleEntries, wayName, type RuleEntry } from '../shared/house-way-text';
import { CellLegend, QuadsTable, TwoPairTable } from '../shared/way-tables';

function RuleList({ entries }: { entries: readonly RuleEntry[] }): VNode {
  return <DefinitionList class="terms" items={entries.map(({ title, text }) => ({ term: title, meaning: text }))} />;
}

/**
 * `named` is the rule that the coach told the trainee to look up. It is shown first. Exceptions are near the top
 * anyway.
 */
export function WayPage({ way, named }: { way: HouseWay; named?: Fact }): VNode {
  const [entries, exceptions] = [ruleEntries(way), exceptionEntries(way)];
  const shapeOf = ({ index }: RuleEntry): string | undefined => listOf(way).rules[index ?? -1]?.shape;
  const fitting = entries.filter(({ ids }) => ids.some((id) => id === named));
  // A house's own rule is read together with the others for its shape.
  const shapes = fitting.flatMap((entry) => shapeOf(entry) ?? []);
  const wanted = entries.filter((entry) => fitting.includes(entry) || shapes.includes(shapeOf(entry) ?? ''));
  const inOrder = <Paragraph text={t('paiGow.wayRule.inOrder')} />;
  return (
    <>
      {wanted.length > 0 && (
        <>
          <h3>{t('paiGow.screens.way.thisHand')}</h3>
          {hasOwnRules(wanted) && inOrder}
          <RuleList entries={wanted} />
        </>
      )}
      <h3>{t('paiGow.screens.way.title', { name: wayName(way) })}</h3>
      <Paragraph text={t('paiGow.screens.way.about')} />
      {isWayName(way.name) && <p class="quiet">{t('paiGow.wayNote')}</p>}
      {exceptions.length > 0 && (
        <>
          <h3>{t('paiGow.screens.way.exceptions')}</h3>
          <Paragraph text={t('paiGow.screens.way.exceptionsAbout')} />
          <dl class="terms" data-exceptions>
            {exceptions.map(({ title, text, index }) => (
              <div key={index}>
                <dt>{title}</dt>
                <dd>
                  <Glossed text={text} />
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
      <h3>{t('paiGow.category.two-pair')}</h3>
      <Paragraph text={t('paiGow.screens.way.twoPair')} />
      <CellLegend way={way} />
      <TwoPairTable way={way} />
      <h3>{t('paiGow.category.four-of-a-kind')}</h3>
      <Paragraph text={t('paiGow.screens.way.quads')} />
      <QuadsTable way={way} />
      <h3>{t('paiGow.screens.way.every')}</h3>
      {hasOwnRules(entries) && inOrder}
      <RuleList entries={entries} />
    </>
  );
}
