import type { ComponentChildren, VNode } from 'preact';
import type { AttemptRecord } from '../../certify/attempt/attempt-record';
import { t } from '../../i18n';
import { formatDate } from '../../i18n/format';
import { navigate, urlOfPath } from '../../ui/address';
import { nameAndBadge } from './shared/name-and-badge';
import '../pin/words/en/pin';
import './unfinished-attempts.css';

interface UnfinishedAttemptsProps {
  readonly records: readonly AttemptRecord[];
  /** False when the reader is probably someone else. The button is then not highlighted. */
  readonly isOwn: boolean;
  /** What someone else should do. */
  readonly children: ComponentChildren;
}

/** Says whose attempts are under way, and offers to go on with each. */
export function UnfinishedAttempts({ records, isOwn, children }: UnfinishedAttemptsProps): VNode {
  return (
    <section class="sitting-panel sitting-unfinished" data-unfinished>
      <h2>{t('access.resume.title')}</h2>
      <ul>
        {records.map(({ id, attempt: { candidate, startedAt } }) => (
          <li key={id}>
            <div>
              <p class="sitting-candidate">{nameAndBadge(candidate)}</p>
              <p class="quiet">{t('access.resume.began', { date: formatDate(startedAt) })}</p>
            </div>
            <button
              type="button"
              class={isOwn ? 'button primary' : 'button'}
              data-resume
              onClick={() => navigate(urlOfPath('sitting', id), 'replace')}
            >
              {t('access.resume.goOn', { name: candidate.name })}
            </button>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
