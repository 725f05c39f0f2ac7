import type { VNode } from 'preact';
import type { Fact } from '../../../../engine/phrase';
import { t } from '../../../../i18n';
import { DefinitionList } from '../../../../ui/definition-list';
import { Glossed, Paragraph } from '../../../../ui/glossed';
import { isWayName } from '../../rules/built-in-house-ways';
import type { HouseWay } from '../../rules/house-way';
import { exceptionText, rulesOf, ruleText, wayName } from '../shared/house-way-text';
import { CellLegend, QuadsTable, TwoPairTable } from '../shared/way-tables';

function RuleList({ way, rules }: { way: HouseWay; rules: ReturnType<typeof rulesOf> }): VNode {
  return (
    <DefinitionList
      class="terms"
      items={rules.map((rule) => ({ term: t(`paiGow.ruleName.${rule}`), meaning: ruleText(rule, way) }))}
    />
  );
}

/**
 * `named` is the rule that the coach told the trainee to look up. It is shown first. Exceptions are near the top
 * anyway.
 */
export function WayPage({ way, named }: { way: HouseWay; named?: Fact }): VNode {
  const wanted = rulesOf(way).filter((rule) => rule === named);
  return (
    <>
      {wanted.length > 0 && (
        <>
          <h3>{t('paiGow.screens.way.thisHand')}</h3>
          <RuleList way={way} rules={wanted} />
        </>
      )}
      <h3>{t('paiGow.screens.way.title', { name: wayName(way) })}</h3>
      <Paragraph text={t('paiGow.screens.way.about')} />
      {isWayName(way.name) && <p class="quiet">{t('paiGow.wayNote')}</p>}
      {way.exceptions.length > 0 && (
        <>
          <h3>{t('paiGow.screens.way.exceptions')}</h3>
          <Paragraph text={t('paiGow.screens.way.exceptionsAbout')} />
          <dl class="terms" data-exceptions>
            {way.exceptions.map((exception, index) => (
              <div key={index}>
                <dt>{exception.name}</dt>
                <dd>
                  <Glossed text={exceptionText(exception)} />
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
      <RuleList way={way} rules={rulesOf(way)} />
    </>
  );
}
