import type { VNode } from 'preact';
import { t } from '../../../../i18n';
import type { Finding } from '../../rules/audit';
import type { Setting } from '../../rules/hand-setting';
import { arrange, type Wheel } from '../../rules/ranking';
import { Cards } from '../shared/cards';
import { howOften } from './how-often';
import type { WayProps } from './way-props';

function findingOf(findings: readonly Finding[], index: number): Finding | undefined {
  return findings.find(({ example }) => example.index === index);
}

export function troubleWith(audit: WayProps['audit'], index: number): 'fouls' | 'unreached' | 'idle' | null {
  if (typeof audit === 'string') return null;
  if (findingOf(audit.findings.foul, index)) return 'fouls';
  return audit.byRule[index] === 0 ? 'unreached' : audit.idle.includes(index) ? 'idle' : null;
}

/** High and Low, side by side in one line. */
export function SmallSetting({ setting, wheel }: { setting: Setting; wheel: Wheel }): VNode {
  return (
    <span class="small-setting">
      {(['high', 'low'] as const).map((half) => (
        <span key={half}>
          <Cards cards={arrange(setting[half], wheel)} />
          <small>{t(`paiGow.screens.${half}`)}</small>
        </span>
      ))}
    </span>
  );
}

/** A hand as the rule sets it, how many it decides, and what is wrong with it. */
export function RuleFacts({ audit, wheel, index }: WayProps & { index: number }): VNode {
  if (typeof audit === 'string') {
    return (
      <div class="rule-facts">
        <p class="quiet">{t(audit === 'working' ? 'paiGow.editor.rule.counting' : 'paiGow.house.failed')}</p>
      </div>
    );
  }
  const trouble = troubleWith(audit, index);
  const shown = findingOf(audit.findings.foul, index) ?? findingOf(audit.findings.decided, index);
  const hands = audit.byRule[index] ?? 0;
  return (
    <div class="rule-facts" data-decides={hands}>
      {shown && <SmallSetting setting={shown.example} wheel={wheel} />}
      <p>
        {hands > 0 && <span class="quiet">{t('paiGow.editor.rule.decides', { often: howOften(hands) })}</span>}
        {trouble && (
          <span class={trouble === 'fouls' ? 'fault' : 'caution'} data-trouble={trouble}>
            {t(`paiGow.editor.rule.${trouble}`)}
          </span>
        )}
      </p>
    </div>
  );
}
