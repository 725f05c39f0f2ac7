import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { changePassword, signStaffOut } from '../../../school/access/account-routes';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { ActionButton } from '../../../ui/controls';
import { useTask } from '../../supervisor/shared/use-task';
import type { SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { InClearNotice, PasswordField } from './inputs';
import { PanelForm } from './page-parts';

export function AccountPage({ staff: { account }, reload }: SchoolPageProps): VNode {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const [changed, setChanged] = useState(false);
  const { busy, failure, run } = useTask();
  const change = async (): Promise<void> => {
    setChanged(false);
    await call(changePassword, { body: { current, password } });
    setCurrent('');
    setPassword('');
    setChanged(true);
  };
  const signOut = async (): Promise<void> => {
    await call(signStaffOut);
    await reload();
    navigate(urlOfPath('school'), 'replace');
  };
  const actions = (
    <ActionButton id="sign-out" look="primary" onClick={() => run(signOut)}>
      {t('schoolAccess.account.signOut')}
    </ActionButton>
  );
  return (
    <SchoolFrame tab="manage" title={t('school.place.account.name')} {...{ actions, failure }}>
      <p class="quiet">{t('school.signedInAs', { name: account.name, role: t(`school.role.${account.role}`) })}</p>
      <PanelForm
        id="password"
        title={t('schoolAccess.account.change')}
        action={t('supervisor.save')}
        busy={busy}
        onSubmit={() => run(change)}
      >
        <InClearNotice />
        <div class="fields">
          <PasswordField label={t('schoolAccess.account.current')} value={current} onChange={setCurrent} />
          <PasswordField isNew label={t('signIn.newPassword')} value={password} onChange={setPassword} />
        </div>
        <p role="status">{t(changed ? 'schoolAccess.account.changed' : 'schoolAccess.account.about')}</p>
      </PanelForm>
    </SchoolFrame>
  );
}
