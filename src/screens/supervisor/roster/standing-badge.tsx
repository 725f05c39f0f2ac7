import type { VNode } from 'preact';
import type { Standing } from '../../../certify/roster/standing';
import { t } from '../../../text';
import { formatFullDay, isoDay } from '../../format';
import { withNotes } from '../files';

/** What has to be said beside a status. */
function notesOn({ status, certificate, failedSince, awaiting }: Standing, day: (time: number) => string): string[] {
  const since = failedSince && { case: failedSince.ending, date: day(failedSince.endedAt) };
  return [
    ...(certificate && !certificate.signed ? [t('supervisor.roster.neverSigned')] : []),
    ...(since ? [t('supervisor.roster.failedSince', since)] : []),
    ...(awaiting && status !== 'awaiting' ? [t('supervisor.roster.renewal')] : []),
  ];
}

/** For a spreadsheet's one cell. */
export function standingInWords(standing: Standing): string {
  return withNotes(t(`supervisor.standing.${standing.status}`), notesOn(standing, isoDay));
}

export function StandingBadge(standing: Standing): VNode {
  const { status, expiresAt } = standing;
  const date = expiresAt !== null && formatFullDay(expiresAt);
  return (
    <span class="standing">
      <span class="badge" data-status={status}>
        {t(`supervisor.standing.${status}`)}
      </span>
      {date && <small class="quiet">{status === 'expired' ? date : t('supervisor.roster.until', { date })}</small>}
      {notesOn(standing, formatFullDay).map((note) => (
        <small key={note} class="standing-note">
          {note}
        </small>
      ))}
    </span>
  );
}
