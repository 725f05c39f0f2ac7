import type { VNode } from 'preact';
import { say, t } from '../../../../i18n';
import { ActionButton } from '../../../../ui/controls';
import type { Finding } from '../../rules/audit';
import { ruleTitle } from '../../rules/rule-phrases';
import { SettingFigure } from '../shared/setting-figure';
import { howOften } from './how-often';
import type { WayProps } from './way-props';

function FindingView({
  finding: { hands, example, better },
  list,
  wheel,
  open,
}: WayProps & { finding: Finding }): VNode {
  return (
    <div class="mark-detail">
      <p>
        <b>{say(ruleTitle(list, example.index))}</b>
        {t('dot') + howOften(hands)}
      </p>
      <SettingFigure kind="did" caption={t('paiGow.house.audit.set')} setting={example} wheel={wheel} />
      {better && <SettingFigure kind="due" caption={t('paiGow.house.audit.better')} setting={better} wheel={wheel} />}
      <p>
        <ActionButton id="open-rule" onClick={() => open({ cards: [...example.high, ...example.low] })}>
          {t('paiGow.editor.openRule')}
        </ActionButton>
      </p>
    </div>
  );
}

export function AuditReport(props: WayProps): VNode {
  const { audit } = props;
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
    findings[kind].map((finding, index) => <FindingView key={index} finding={finding} {...props} />);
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
    </>
  );
}
