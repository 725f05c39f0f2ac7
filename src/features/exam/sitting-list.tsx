import type { VNode } from 'preact';
import type { AttemptRecord } from '../../certify/attempt/attempt-record';
import { verdictOf } from '../../certify/attempt/result';
import { t } from '../../i18n';
import { formatDate } from '../../i18n/format';
import { Icon } from '../../ui/icon';
import { PathButton } from '../../ui/path-button';
import { nameAndBadge } from './shared/name-and-badge';

export function SittingList({ records }: { records: readonly AttemptRecord[] }): VNode {
  return (
    <ul class="sitting-list">
      {records.map(({ id, attempt, result }) => {
        const verdict = result && verdictOf(result);
        return (
          <li key={id} data-sitting={verdict ?? 'under-way'}>
            <PathButton path={['sitting', id]} look="">
              <span>
                <b>{attempt.exam.name}</b>
                <span class="quiet">{nameAndBadge(attempt.candidate) + t('dot') + formatDate(attempt.startedAt)}</span>
              </span>
              <b>
                {result ? t(`exam.result.${verdictOf(result)}`) + t('dot') + result.score : t('exam.list.underWay')}
              </b>
              <Icon name="next" />
            </PathButton>
          </li>
        );
      })}
    </ul>
  );
}
