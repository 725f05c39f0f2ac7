import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../../engine/input-error';
import { t } from '../../../i18n';
import {
  changeAccount,
  inviteAccount,
  LINK_DAYS,
  listAccounts,
  resetAccount,
  type Account,
} from '../../../school/access/account-routes';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { QrCode } from '../../../ui/qr-code';
import { ShareLink } from '../../../ui/share-link';
import { useLoaded } from '../../../ui/use-loaded';
import { explainTaskError, useTask } from '../../supervisor/shared/use-task';
import type { SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { AccountForm, type AccountDraft } from './account-form';
import { linkAt, publicOrigins } from './addresses';
import { OnlyHereNotice } from './page-parts';

/** In an address, it stands for an account that is not made yet. */
export const NEW_ACCOUNT = 'new';

interface PasswordLink {
  readonly name: string;
  readonly token: string;
}

function LinkSection({ name, token, origin }: PasswordLink & { origin: string | undefined }): VNode {
  const url = linkAt(origin, 'school', 'reset', token);
  return (
    <Section id="link" title={t('schoolAccess.staff.linkFor', { name })}>
      {!origin && <OnlyHereNotice />}
      <ShareLink
        url={url}
        label={t('schoolAccess.codes.link')}
        about={t('schoolAccess.staff.linkAbout', { days: LINK_DAYS })}
      />
      <QrCode url={url} />
      <PathButton path={['school', 'staff']} look="button primary">
        {t('schoolAccess.staff.done')}
      </PathButton>
    </Section>
  );
}

export function AccountEditor({ staff, id }: SchoolPageProps): VNode {
  const [reads, setReads] = useState(0);
  const listed = useLoaded(async () => {
    const { accounts, people } = await call(listAccounts);
    const account = accounts.find((each) => each.id === id);
    if (!account && id !== NEW_ACCOUNT) throw new InputError('notAtSchool');
    return { account, people };
  }, [reads]);
  const [link, setLink] = useState<PasswordLink | null>(null);
  const [asking, setAsking] = useState<'reset' | 'disable' | null>(null);
  const { busy, failure, run } = useTask();
  if (listed.status !== 'ready') {
    const trouble = listed.status === 'failed' ? explainTaskError(listed.error) : null;
    return <SchoolFrame tab="manage" back={['staff']} title={t('schoolAccess.staff.account')} failure={trouble} />;
  }

  const { account, people } = listed.value;
  const change = async (before: Account, fields: Partial<AccountDraft & { disabled: boolean }>): Promise<void> => {
    const body = { ...before, groups: [...before.groups], disabled: before.state === 'disabled', ...fields };
    // If someone else has changed it, the form starts again from what they saved.
    await call(changeAccount, { params: { account: before.id }, body }).finally(() => setReads(reads + 1));
    navigate(urlOfPath('school', 'staff'));
  };
  const save = async (draft: AccountDraft): Promise<void> =>
    account ? change(account, draft) : setLink({ ...draft, ...(await call(inviteAccount, { body: draft })) });
  const reset = async ({ id: account, name }: Account): Promise<void> =>
    setLink({ name, ...(await call(resetAccount, { params: { account } })) });

  const buttons =
    account?.state === 'disabled' ? (
      <ActionButton id="enable" onClick={() => run(() => change(account, { disabled: false }))}>
        {t('schoolAccess.staff.enable')}
      </ActionButton>
    ) : (
      account &&
      account.id !== staff.account.id &&
      (['reset', 'disable'] as const).map((action) => (
        <ActionButton key={action} id={action} onClick={() => setAsking(action)}>
          {t(`schoolAccess.staff.${action}.action`)}
        </ActionButton>
      ))
    );
  return (
    <SchoolFrame
      tab="manage"
      back={['staff']}
      title={account?.name ?? t('schoolAccess.staff.invite')}
      failure={failure}
    >
      {link ? (
        <LinkSection {...link} origin={publicOrigins(staff)[0]} />
      ) : (
        <AccountForm
          key={account?.revision}
          {...{ account, people, busy, buttons }}
          onSave={(draft) => run(() => save(draft))}
        />
      )}
      {account && asking && (
        <Confirm
          title={t(`schoolAccess.staff.${asking}.title`, { name: account.name })}
          warning={t(`schoolAccess.staff.${asking}.warning`)}
          action={t(`schoolAccess.staff.${asking}.action`)}
          onConfirm={() => run(() => (asking === 'reset' ? reset(account) : change(account, { disabled: true })))}
          onClose={() => setAsking(null)}
        />
      )}
    </SchoolFrame>
  );
}
