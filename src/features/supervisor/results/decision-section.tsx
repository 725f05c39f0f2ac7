import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_REASON } from '../../../certify/observation/live-test';
import type { Certification, ResultStatus } from '../../../certify/records/certification';
import type { FiledResult, ReviewChange } from '../../../certify/records/filed-result';
import { expiresOn } from '../../../certify/records/result-dates';
import type { Summary } from '../../../certify/records/result-summary';
import { DECISIONS, ofKind } from '../../../certify/records/supervisor-review';
import { t } from '../../../i18n';
import { formatCalendarDay, formatDate } from '../../../i18n/format';
import { ActionButton } from '../../../ui/controls';
import { hasCertificate } from '../certificate/content';
import { CertificationBadge } from '../shared/certification-badge';
import { OneLineForm } from '../shared/one-line-form';

/** The result's history has the rest. */
const SHOWN_DECISIONS = 10;

interface DecisionProps {
  readonly filedResult: FiledResult;
  readonly certification: Certification;
  readonly resultStatus: ResultStatus;
  /** Whether the result passed verification. One that did not can only be voided. */
  readonly verified: boolean;
  /** Whether its certificate was withdrawn, and a new sign-off would bring it back. */
  readonly renewable: boolean;
  readonly readOnly: boolean;
  readonly onChange: (of: Summary, change: ReviewChange) => void;
  /** The sign-off, where it is what decides. */
  readonly children: ComponentChildren;
}

/** What a result means for certification, and what the supervisor can decide about it. */
export function DecisionSection({
  filedResult: { summary, review },
  certification,
  resultStatus,
  verified,
  renewable,
  readOnly,
  onChange,
  children,
}: DecisionProps): VNode {
  const [asking, setAsking] = useState<'withdrawn' | 'voided' | null>(null);
  const { certificate, failedSince } = certification;
  const issued = hasCertificate(resultStatus);
  /** The certificate that this page can withdraw: its own, or the one that this fail came after. */
  const withdrawable = issued ? summary : failedSince?.id === summary.id ? certificate : null;
  const decide = (event: 'withdrawn' | 'voided', reason: string): void => {
    setAsking(null);
    onChange(event === 'withdrawn' && withdrawable ? withdrawable : summary, { event, reason });
  };
  const ask = (event: 'withdrawn' | 'voided'): VNode => (
    <ActionButton
      id={event === 'voided' ? 'void' : 'withdraw'}
      onClick={() => setAsking(asking === event ? null : event)}
    >
      <span class="steady-label">
        <span aria-hidden={asking === event}>{t(`supervisor.decide.${event}.button`)}</span>
        <span aria-hidden={asking !== event}>{t('supervisor.cancel')}</span>
      </span>
    </ActionButton>
  );
  const act = (id: string, event: 'accepted' | 'restored' | 'kept'): VNode => (
    <ActionButton id={id} onClick={() => onChange(summary, { event })}>
      {t(`supervisor.decide.${event}.button`)}
    </ActionButton>
  );
  const facts = {
    date: formatCalendarDay(expiresOn(summary)),
    case: renewable ? 'again' : summary.signed ? '' : 'unsigned',
  };
  return (
    <section class="form-section decision" data-bearing={resultStatus}>
      <h2>
        {readOnly && resultStatus === 'awaiting'
          ? t('supervisor.standing.awaiting')
          : t(`supervisor.bearing.${resultStatus}.title`, facts)}
      </h2>
      {!readOnly && <p>{t(`supervisor.bearing.${resultStatus}.about`, facts)}</p>}
      {!issued && withdrawable && (
        <p data-failed-since>
          <b>
            {t('supervisor.decide.stillCertified', { date: formatCalendarDay(expiresOn(withdrawable)) })}{' '}
            {!summary.kept && !readOnly && t('supervisor.decide.question')}
          </b>
        </p>
      )}
      {summary.person && (
        <p class="standing" role="status" data-standing>
          <b>{t('supervisor.decide.status')}</b>
          <CertificationBadge {...certification} />
        </p>
      )}
      {children}
      {!readOnly && (
        <div class="buttons">
          {resultStatus === 'held' && verified && act('accept', 'accepted')}
          {withdrawable && ask('withdrawn')}
          {!issued && withdrawable && !summary.kept && act('keep', 'kept')}
          {resultStatus === 'voided' ? act('unvoid', 'restored') : ask('voided')}
        </div>
      )}
      {!readOnly && resultStatus !== 'voided' && (
        <p class="small-print">{t('supervisor.decide.which', { case: withdrawable ? 'both' : '' })}</p>
      )}
      {asking === 'withdrawn' && (
        <p class="notice" role="status">
          {t('supervisor.decide.withdrawn.warning')}
        </p>
      )}
      {asking && (
        <OneLineForm
          key={asking}
          name={asking === 'voided' ? 'void-reason' : 'withdraw-reason'}
          label={t(`supervisor.decide.${asking}.reason`)}
          action={t(`supervisor.decide.${asking}.button`)}
          longest={LONGEST_REASON}
          onSubmit={(reason) => decide(asking, reason)}
        />
      )}
      {review.events
        .filter(ofKind(...DECISIONS))
        .slice(-SHOWN_DECISIONS)
        .map(({ kind, reason, at, signedBy }, i) => (
          <p key={i} class="quiet" data-event={kind}>
            {t(`supervisor.decide.${kind}.done`, { reason, date: formatDate(at) })}
            {signedBy && t('dot') + t('supervisor.decide.hadSigned', { name: signedBy })}
          </p>
        ))}
    </section>
  );
}
