import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { expiresOn } from '../../../certify/dates';
import type { Dossier, ReviewChange } from '../../../certify/dossier';
import { DECISIONS, ofKind } from '../../../certify/review';
import type { Bearing, Standing } from '../../../certify/standing';
import type { Summary } from '../../../certify/summary';
import { t } from '../../../i18n';
import { formatCalendarDay, formatDate } from '../../../i18n/format';
import { Action } from '../../../ui/controls';
import { hasCertificate } from '../certificate/content';
import { StandingBadge } from '../shared/standing-badge';
import { LONGEST_REASON, OneLineForm } from './one-line-form';

/** The result's history has the rest. */
const SHOWN_DECISIONS = 10;

interface DecisionProps {
  readonly dossier: Dossier;
  readonly standing: Standing;
  readonly bearing: Bearing;
  /** Whether the result passed verification. One that did not can only be voided. */
  readonly verified: boolean;
  readonly onChange: (of: Summary, change: ReviewChange) => void;
}

function toSignOff(): void {
  document.getElementById('live')?.scrollIntoView({ block: 'start' });
}

/** What a result means for certification, and what the supervisor can decide about it. */
export function DecisionSection({
  dossier: { summary, review },
  standing,
  bearing,
  verified,
  onChange,
}: DecisionProps): VNode {
  const [asking, setAsking] = useState<'withdrawn' | 'voided' | null>(null);
  const { certificate, failedSince } = standing;
  const issued = hasCertificate(bearing);
  /** The certificate that this page can withdraw: its own, or the one that this fail came after. */
  const withdrawable = issued ? summary : failedSince?.id === summary.id ? certificate : null;
  const decide = (event: 'withdrawn' | 'voided', reason: string): void => {
    setAsking(null);
    onChange(event === 'withdrawn' && withdrawable ? withdrawable : summary, { event, reason });
  };
  const ask = (event: 'withdrawn' | 'voided'): VNode => (
    <Action id={event === 'voided' ? 'void' : 'withdraw'} onClick={() => setAsking(asking === event ? null : event)}>
      {t(asking === event ? 'supervisor.cancel' : `supervisor.decide.${event}.button`)}
    </Action>
  );
  const act = (id: string, event: 'accepted' | 'restored' | 'kept'): VNode => (
    <Action id={id} onClick={() => onChange(summary, { event })}>
      {t(`supervisor.decide.${event}.button`)}
    </Action>
  );
  const facts = { date: formatCalendarDay(expiresOn(summary)), case: summary.signed ? '' : 'unsigned' };
  return (
    <section class="form-section decision" data-bearing={bearing}>
      <h2>{t(`supervisor.bearing.${bearing}.title`, facts)}</h2>
      <p>{t(`supervisor.bearing.${bearing}.about`, facts)}</p>
      {!issued && withdrawable && (
        <p data-failed-since>
          <b>
            {t('supervisor.decide.stillCertified', { date: formatCalendarDay(expiresOn(withdrawable)) })}{' '}
            {!summary.kept && t('supervisor.decide.question')}
          </b>
        </p>
      )}
      {summary.person && (
        <p class="standing" role="status" data-standing>
          <b>{t('supervisor.decide.status')}</b>
          <StandingBadge {...standing} />
        </p>
      )}
      <div class="buttons">
        {bearing === 'held' && verified && act('accept', 'accepted')}
        {bearing === 'awaiting' && verified && (
          <Action id="to-sign-off" look="primary" onClick={toSignOff}>
            {t('supervisor.decide.toSignOff')}
          </Action>
        )}
        {withdrawable && ask('withdrawn')}
        {!issued && withdrawable && !summary.kept && act('keep', 'kept')}
        {bearing === 'voided' ? act('unvoid', 'restored') : ask('voided')}
      </div>
      {bearing !== 'voided' && (
        <p class="small-print">{t('supervisor.decide.which', { case: withdrawable ? 'both' : '' })}</p>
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
