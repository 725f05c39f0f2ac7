import type { VNode } from 'preact';
import { say, t } from '../../../../i18n';
import type { Audit, Finding } from '../../rules/audit';
import type { SettingRules } from '../../rules/compare-house-ways';
import { nameRule } from '../../rules/explain';
import { arrange } from '../../rules/ranking';
import { Cards } from '../shared/cards';
import { SettingFigure } from '../shared/setting-figure';
import { howOften } from './how-often';

function FindingView({ finding: { hands, example, better }, way, wheel }: SettingRules & { finding: Finding }): VNode {
  return (
    <div class="mark-detail">
      <p>
        <b>{say(nameRule(example, way))}</b>
        {t('dot') + howOften(hands)}
      </p>
      <SettingFigure kind="did" caption={t('paiGow.house.audit.set')} setting={example} wheel={wheel} />
      {better && <SettingFigure kind="due" caption={t('paiGow.house.audit.better')} setting={better} wheel={wheel} />}
    </div>
  );
}

export function AuditReport({ audit, way, wheel }: SettingRules & { audit: Audit | 'working' | 'failed' }): VNode {
  if (typeof audit === 'string') {
    return (
      <p class="verdict" role="status" data-audit={audit}>
        {t(`paiGow.house.${audit}`)}
      </p>
    );
  }
  const { fouls, improvable, findings } = audit;
  const verdict = fouls > 0 ? 'foul' : improvable > 0 ? 'improvable' : 'sound';
  const findingViews = (kind: 'foul' | 'improvable'): VNode[] =>
    findings[kind].map((finding, index) => <FindingView key={index} finding={finding} way={way} wheel={wheel} />);
  return (
    <>
      <p class={`verdict ${verdict}`} role="status" data-audit={verdict}>
        {t(`paiGow.house.audit.${verdict}`, { hands: fouls || improvable })}
      </p>
      {findingViews('foul')}
      {fouls > 0 && improvable > 0 && (
        <p class="verdict improvable">{t('paiGow.house.audit.also', { hands: improvable })}</p>
      )}
      {findingViews('improvable')}
      <details class="by-rule">
        <summary>{t('paiGow.house.audit.byRule')}</summary>
        {findings.decided.map(({ hands, example }, index) => (
          <div key={index}>
            <p>
              <b>{say(nameRule(example, way))}</b>
              <span class="quiet">{howOften(hands)}</span>
            </p>
            <Cards cards={arrange(example.high, wheel)} />
            <Cards cards={arrange(example.low, wheel)} />
          </div>
        ))}
      </details>
    </>
  );
}
