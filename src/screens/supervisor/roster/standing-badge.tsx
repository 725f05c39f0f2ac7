import type { VNode } from 'preact';
import type { Standing } from '../../../certify/roster/standing';
import { t } from '../../../text';
import { locale } from '../../format';

export function StandingBadge({ status, expiresAt }: Standing): VNode {
  const date = expiresAt !== null && new Date(expiresAt).toLocaleDateString(locale(), { dateStyle: 'medium' });
  return (
    <span class="standing">
      <span class="badge" data-status={status}>
        {t(`supervisor.status.${status}`)}
      </span>
      {date && <small class="quiet">{status === 'expired' ? date : t('supervisor.roster.until', { date })}</small>}
    </span>
  );
}
