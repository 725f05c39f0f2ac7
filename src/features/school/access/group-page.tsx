import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { formatDate } from '../../../i18n/format';
import { listAccounts } from '../../../school/access/account-routes';
import { listMembers } from '../../../school/access/admission-routes';
import { listGroups } from '../../../school/access/group-routes';
import { call } from '../../../storage/school/client';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { useTask } from '../../supervisor/shared/use-task';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { usePolled } from '../shell/use-polled';
import { GroupForm } from './group-form';
import { troubleOf, valueOf } from './page-parts';

export function GroupPage({ staff, id = '', reload }: SchoolPageProps): VNode {
  const [polled, refresh] = usePolled(
    () => Promise.all([call(listMembers, { params: { group: id } }), call(listGroups)]),
    [id],
  );
  const listed = useLoaded(async () => (staff.account.role === 'administrator' ? call(listAccounts) : undefined), []);
  const task = useTask();
  const [members = [], groups = []] = valueOf(polled) ?? [];
  const group = groups.find((each) => each.id === id);
  const accounts = listed.status === 'ready' ? listed.value?.accounts : undefined;
  const actions = group && mayChange(staff) && (
    <>
      <PathButton path={['school', 'join', id]} look="button primary">
        {t('schoolAccess.join.open')}
      </PathButton>
      {members.length > 0 && <PathButton path={['school', 'codes', id]}>{t('schoolAccess.codes.title')}</PathButton>}
    </>
  );
  return (
    <SchoolFrame
      tab="manage"
      back={['groups']}
      title={group?.name ?? t('school.group')}
      {...{ actions }}
      failure={task.failure ?? troubleOf(polled)}
    >
      {group && members.length === 0 && <p class="quiet">{t('schoolAccess.groups.empty')}</p>}
      <PagedTable
        name="members"
        headings={[
          t('supervisor.name'),
          t('supervisor.badge'),
          t('schoolAccess.tablets.title'),
          t('schoolAccess.tablets.seen'),
        ]}
        rows={members}
        cells={({ id: person, name, badge, tablets }) => [
          <PathButton path={['school', 'devices', person]} look="opener">
            {name}
          </PathButton>,
          badge,
          tablets.length,
          tablets[0] ? formatDate(tablets[0].seenAt) : t('schoolAccess.tablets.notJoined'),
        ]}
      />
      {group && mayChange(staff) && (
        <GroupForm
          {...{ group, task }}
          supervisors={accounts?.filter(({ role }) => role === 'supervisor')}
          onChanged={() => Promise.all([refresh(), reload()])}
        />
      )}
    </SchoolFrame>
  );
}
