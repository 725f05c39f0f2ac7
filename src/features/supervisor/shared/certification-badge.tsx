import type { VNode } from 'preact';
import type { Certification } from '../../../certify/records/certification';
import type { Day } from '../../../formats/day';
import { t } from '../../../i18n';
import { formatCalendarDay } from '../../../i18n/format';
import { withNotes } from './files';

/** The notes that go beside a status. */
function notesOn(
  { status, certificate, failedSince, awaiting, dateWarnings }: Certification,
  day: (day: Day) => string,
): string[] {
  const since = failedSince && { case: failedSince.ending, date: day(failedSince.satOn) };
  return [
    ...(dateWarnings.size > 0 ? [t('records.date.check')] : []),
    ...(certificate && !certificate.signed ? [t('supervisor.roster.neverSigned')] : []),
    ...(since ? [t('supervisor.roster.failedSince', since)] : []),
    ...(awaiting && status !== 'awaiting' ? [t('supervisor.roster.renewal')] : []),
  ];
}

/** For a spreadsheet's one cell. */
export function describeCertification(certification: Certification): string {
  return withNotes(
    t(`supervisor.standing.${certification.status}`),
    notesOn(certification, (day) => day),
  );
}

export function CertificationBadge(certification: Certification): VNode {
  const { status, expiresOn } = certification;
  const date = expiresOn !== null && formatCalendarDay(expiresOn);
  return (
    <span class="standing">
      <span class="badge" data-status={status}>
        {t(`supervisor.standing.${status}`)}
      </span>
      {date && <small class="quiet">{status === 'expired' ? date : t('supervisor.roster.until', { date })}</small>}
      {notesOn(certification, formatCalendarDay).map((note) => (
        <small key={note} class="standing-note">
          {note}
        </small>
      ))}
    </span>
  );
}
