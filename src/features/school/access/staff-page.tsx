import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { listAccounts, type Account } from '../../../school/access/account-routes';
import { call } from '../../../storage/school/client';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { PagedTable } from '../../supervisor/shared/table-and-search';
import { explainTaskError } from '../../supervisor/shared/use-task';
import type { SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { AccountEditor, NEW_ACCOUNT } from './account-editor';

function StaffList({ staff }: SchoolPageProps): VNode {
  const listed = useLoaded(() => call(listAccounts), []);
  const manages = staff.account.role === 'administrator';
  const groupsOf = ({ role, groups }: Account): string => {
    if (role !== 'supervisor') return t('school.everyGroup');
    const names = staff.groups.filter(({ id }) => groups.includes(id)).map(({ name }) => name);
    return names.join(t('listSeparator')) || '–';
  };
  const actions = manages && (
    <PathButton path={['school', 'staff', NEW_ACCOUNT]} look="button primary">
      {t('schoolAccess.staff.invite')}
    </PathButton>
  );
  const failure = listed.status === 'failed' ? explainTaskError(listed.error) : null;
  return (
    <SchoolFrame tab="manage" title={t('school.place.staff.name')} {...{ actions, failure }}>
      <PagedTable
        name="staff"
        headings={[
          t('supervisor.name'),
          t('signIn.username'),
          t('schoolAccess.staff.role'),
          t('school.place.groups.name'),
          t('supervisor.roster.status'),
        ]}
        rows={listed.status === 'ready' ? listed.value.accounts : []}
        cells={(account) => [
          manages ? (
            <PathButton path={['school', 'staff', account.id]} look="opener">
              {account.name}
            </PathButton>
          ) : (
            account.name
          ),
          account.username,
          t(`school.role.${account.role}`),
          groupsOf(account),
          t(`schoolAccess.staff.state.${account.state}`),
        ]}
      />
    </SchoolFrame>
  );
}

/** `#/school/staff`, and `#/school/staff/<account>`. */
export function StaffPage(props: SchoolPageProps): VNode {
  return props.id && props.staff.account.role === 'administrator' ? (
    <AccountEditor {...props} />
  ) : (
    <StaffList {...props} />
  );
}
