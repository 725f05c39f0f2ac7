import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { expiriesOf, EXPIRY_PERIODS, type Expiry } from '../../../certify/records/expiring';
import type { Cell } from '../../../certify/staff-list/write-csv';
import { t, tDynamic } from '../../../i18n';
import { formatCalendarDay } from '../../../i18n/format';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { describeCertification } from '../../supervisor/shared/certification-badge';
import { ExportButtons } from '../../supervisor/shared/export-buttons';
import { gamesInUse, type SupervisorData } from '../../supervisor/shared/supervisor-data';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { SchoolFrame } from '../shell/school-frame';
import { useEveryGroup } from './every-group';

const PERIODS = [...EXPIRY_PERIODS, 'expired'] as const;

function periodName(period: Expiry['period']): string {
  return t(`schoolRecords.expiring.period.${period}`);
}

/** Who needs a new exam soon, and who needs one already. */
export function ExpiringPage({ data }: { data: SupervisorData }): VNode {
  const every = useEveryGroup();
  const expiries = useMemo(() => expiriesOf(data.people, data.summaries, gamesInUse(data), Date.now()), [data]);
  const groupOf = ({ person }: Expiry): string => data.school?.placementOf(person)[0] ?? '';
  const gameOf = ({ game }: Expiry): string => tDynamic(`game.${game}.name`);
  const [name, group, game, expires] = [
    t('supervisor.name'),
    t('school.group'),
    t('supervisor.game'),
    t('supervisor.roster.expires'),
  ];
  const rows = (): Cell[][] => [
    [
      name,
      t('supervisor.badge'),
      group,
      game,
      expires,
      t('schoolRecords.expiring.daysLeft'),
      t('schoolRecords.expiring.when'),
      t('supervisor.roster.status'),
    ],
    ...expiries.map((each) => [
      ...[each.person.name, each.person.badge, groupOf(each), gameOf(each)],
      ...[each.expiresOn, each.daysLeft, periodName(each.period), describeCertification(each.certification)],
    ]),
  ];
  const cells = (each: Expiry): (VNode | string)[] => [
    <>
      <PathButton path={['school', 'person', each.person.id]} look="opener">
        {each.person.name}
      </PathButton>
      {each.certification.awaiting && <small>{t('supervisor.roster.renewal')}</small>}
    </>,
    each.person.badge,
    groupOf(each),
    gameOf(each),
    <>
      <span class="unbroken">{formatCalendarDay(each.expiresOn)}</span>
      {each.daysLeft >= 0 && <small>{t('schoolRecords.expiring.left', { count: each.daysLeft })}</small>}
    </>,
  ];
  return (
    <SchoolFrame tab="manage" title={t('school.place.expiring.name')} chooser={every}>
      <ExportButtons title="expiring" disabled={expiries.length === 0} rows={rows} />
      {PERIODS.map((period) => {
        const found = expiries.filter((each) => each.period === period);
        return (
          <Section
            key={period}
            id={`expiring-${period}`}
            title={t('supervisor.exam.chosen', { title: periodName(period), count: found.length })}
          >
            {found.length === 0 && <p class="quiet">{t('schoolRecords.expiring.none')}</p>}
            <PagedTable
              name={`expiring-${period}`}
              page={20}
              headings={[name, t('supervisor.badge'), group, game, expires]}
              rows={period === 'expired' ? found.toReversed() : found}
              cells={cells}
            />
          </Section>
        );
      })}
    </SchoolFrame>
  );
}
