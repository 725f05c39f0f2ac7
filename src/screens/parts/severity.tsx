import type { VNode } from 'preact';
import { POINTS_OFF, type Severity } from '../../engine/mark';
import { t } from '../../text';

export function SeverityBadge({ severity }: { severity: Severity }): VNode {
  return (
    <span class={`badge ${severity}`}>
      {t('mark.badge', { severity: t(`severity.${severity}`), points: POINTS_OFF[severity] })}
    </span>
  );
}
