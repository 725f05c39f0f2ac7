import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { listSittings, type Sitting } from '../../../school/room/routes';
import { call } from '../../../storage/school/client';
import { PathButton } from '../../../ui/path-button';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { explainTaskError } from '../../supervisor/shared/use-task';
import { NoGroup } from '../shell/no-group';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';

function SittingBadge({ startedAt, endedAt }: Sitting): VNode {
  const state = endedAt !== null ? 'ended' : startedAt !== null ? 'started' : 'open';
  return (
    <span class="badge" data-status={state === 'ended' ? 'not-sat' : 'passed'}>
      {t(`room.state.${state}`)}
    </span>
  );
}

export function SittingsPage({ staff, group }: SchoolPageProps): VNode {
  const [sittings] = usePolled(
    async () => (group ? call(listSittings, { params: { group: group.id } }) : []),
    [group?.id],
  );
  return (
    <SchoolFrame
      tab="exams"
      title={t('room.title')}
      chooser
      failure={sittings.status === 'failed' ? explainTaskError(sittings.error) : null}
      actions={
        group &&
        mayChange(staff) && (
          <PathButton path={['school', 'room', 'new']} look="button primary">
            {t('room.new.title')}
          </PathButton>
        )
      }
    >
      {!group && <NoGroup />}
      {group && sittings.status === 'ready' && sittings.value.length === 0 && <p class="quiet">{t('room.none')}</p>}
      <PagedTable
        name="sittings"
        headings={[t('supervisor.give.exam'), t('room.column.opened'), t('room.column.state')]}
        rows={sittings.status === 'ready' ? sittings.value : []}
        cells={(sitting) => [
          <PathButton path={['school', 'room', sitting.id]} look="opener">
            {sitting.name}
          </PathButton>,
          <>
            {formatDate(sitting.openedAt)}
            <small>{sitting.openedBy}</small>
          </>,
          <SittingBadge {...sitting} />,
        ]}
      />
    </SchoolFrame>
  );
}
