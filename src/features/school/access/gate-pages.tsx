import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PERSON_NAME_LENGTH } from '../../../certify/people/identity';
import { currentLanguage, t } from '../../../i18n';
import { choosePassword, readPasswordLink, setUp, signIn } from '../../../school/access/account-routes';
import { MAX_TITLE_LENGTH } from '../../../school/access/fields';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { Loading } from '../../../ui/error-page';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { explainTaskError } from '../../supervisor/shared/use-task';
import { GateForm, GatePage } from './gate-form';
import { PasswordField, RequiredField, UsernameField } from './inputs';

const RESET_COMMAND = 'dragon-head school reset-password NAME';

export function SignInPage({ schoolName, onDone }: { schoolName: string; onDone: () => Promise<void> }): VNode {
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  return (
    <GatePage schoolName={schoolName} title={t('signIn.title')} about={t('signIn.about')}>
      <GateForm action={t('signIn.title')} onSubmit={() => call(signIn, { body: { username, password } }).then(onDone)}>
        <UsernameField value={username} onChange={setUsername} />
        <PasswordField label={t('signIn.password')} value={password} onChange={setPassword} />
      </GateForm>
      <PathButton path={['join']}>{t('signIn.learner')}</PathButton>
      <small class="quiet">
        {t('signIn.forgot')} <code lang="en">{RESET_COMMAND}</code>
      </small>
    </GatePage>
  );
}

export function SetUpPage({ token }: { token: string }): VNode {
  const [schoolName, setSchoolName] = useState('');
  const [name, setName] = useState('');
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const start = async (): Promise<void> => {
    const group = { name: t('signIn.setUp.firstGroup'), language: currentLanguage() };
    const made = await call(setUp, { body: { token, schoolName, name, username, password, group } });
    navigate(urlOfPath('school', 'join', made.group), 'replace');
  };
  return (
    <GatePage schoolName="" title={t('signIn.setUp.title')} about={t('signIn.setUp.about')}>
      <GateForm action={t('signIn.setUp.go')} onSubmit={start}>
        <RequiredField
          name="school-name"
          label={t('signIn.setUp.schoolName')}
          longest={MAX_TITLE_LENGTH}
          value={schoolName}
          onChange={setSchoolName}
        />
        <RequiredField
          name="name"
          label={t('signIn.setUp.name')}
          note={t('signIn.setUp.nameNote')}
          longest={MAX_PERSON_NAME_LENGTH}
          value={name}
          onChange={setName}
        />
        <UsernameField value={username} onChange={setUsername} />
        <PasswordField isNew label={t('signIn.password')} value={password} onChange={setPassword} />
      </GateForm>
    </GatePage>
  );
}

/** For someone who has been invited, or whose password has been reset. */
export function ChoosePasswordPage({ schoolName, token }: { schoolName: string; token: string }): VNode {
  const link = useLoaded(() => call(readPasswordLink, { body: { token } }), [token]);
  const [password, setPassword] = useState('');
  const page = { schoolName, title: t('signIn.choose.title') };
  if (link.status === 'loading') return <Loading />;
  if (link.status === 'failed')
    return (
      <GatePage {...page} about={explainTaskError(link.error)}>
        <PathButton path={['school']}>{t('signIn.title')}</PathButton>
      </GatePage>
    );
  const choose = async (): Promise<void> => {
    await call(choosePassword, { body: { token, password } });
    navigate(urlOfPath('school'), 'replace');
  };
  return (
    <GatePage {...page} about={t('signIn.choose.about', { name: link.value.name })}>
      <GateForm action={t('signIn.choose.go')} onSubmit={choose}>
        <UsernameField value={link.value.username} />
        <PasswordField isNew label={t('signIn.newPassword')} value={password} onChange={setPassword} />
      </GateForm>
    </GatePage>
  );
}
