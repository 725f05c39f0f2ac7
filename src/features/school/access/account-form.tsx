import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_PERSON_NAME_LENGTH, personMatcher, type Identity } from '../../../certify/people/identity';
import { suggestionsFor } from '../../../certify/records/match-candidate';
import { t } from '../../../i18n';
import type { Account } from '../../../school/access/account-routes';
import { MAX_USERNAME_LENGTH } from '../../../school/access/fields';
import { STAFF } from '../../../school/api/route';
import { ActionButton, Checkbox, toggled } from '../../../ui/controls';
import { RadioGroup } from '../../../ui/fields';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { SearchField } from '../../supervisor/shared/table-and-search';
import { useStaff } from '../shell/staff-context';
import { RequiredField } from './inputs';
import { PanelForm } from './page-parts';

export type AccountDraft = Pick<Account, 'name' | 'username' | 'role' | 'person'> & { readonly groups: string[] };
type People = readonly (Identity & { readonly id: string })[];

const SHOWN = 8;

interface OwnLineProps {
  readonly draft: AccountDraft;
  readonly people: People;
  readonly onChange: (person: string | null) => void;
}

function OwnLine({ draft: { name, person }, people, onChange }: OwnLineProps): VNode {
  const [search, setSearch] = useState('');
  const linked = people.find(({ id }) => id === person);
  const found = search ? people.filter(personMatcher(search)) : suggestionsFor({ name, badge: '' }, people);
  return (
    <fieldset class="field">
      <legend>{t('schoolAccess.staff.ownLine')}</legend>
      <small class="quiet">{t('schoolAccess.staff.ownLineAbout')}</small>
      {!linked && <SearchField value={search} onChange={setSearch} />}
      <div class="buttons">
        {linked ? (
          <Checkbox name="person" checked onChange={() => onChange(null)}>
            {nameAndBadge(linked)}
          </Checkbox>
        ) : (
          found.slice(0, SHOWN).map((each) => (
            <ActionButton key={each.id} id="link" onClick={() => onChange(each.id)}>
              {nameAndBadge(each)}
            </ActionButton>
          ))
        )}
      </div>
    </fieldset>
  );
}

interface AccountFormProps {
  /** Left out for a new account. */
  readonly account: Account | undefined;
  readonly people: People;
  readonly busy: boolean;
  readonly buttons: ComponentChildren;
  readonly onSave: (draft: AccountDraft) => void;
}

export function AccountForm({ account, people, busy, buttons, onSave }: AccountFormProps): VNode {
  const { groups } = useStaff().staff;
  const [draft, setDraft] = useState<AccountDraft>(() => {
    const { name = '', username = '', role = 'supervisor', person = null, groups: own = [] } = account ?? {};
    return { name, username, role, person, groups: [...own] };
  });
  const edit = (fields: Partial<AccountDraft>): void => setDraft({ ...draft, ...fields });
  return (
    <PanelForm
      id="account"
      title={t('schoolAccess.staff.account')}
      action={t(account ? 'supervisor.save' : 'schoolAccess.staff.makeLink')}
      {...{ busy, buttons }}
      onSubmit={() => onSave(draft)}
    >
      <div class="fields">
        <RequiredField
          name="name"
          label={t('supervisor.name')}
          longest={MAX_PERSON_NAME_LENGTH}
          value={draft.name}
          onChange={(name) => edit({ name })}
        />
        <RequiredField
          name="username"
          label={t('signIn.username')}
          longest={MAX_USERNAME_LENGTH}
          value={draft.username}
          onChange={(username) => edit({ username })}
        />
      </div>
      <RadioGroup
        name="role"
        label={t('schoolAccess.staff.role')}
        value={draft.role}
        values={STAFF}
        words={(role) => t(`school.role.${role}`)}
        note={t(`schoolAccess.staff.may.${draft.role}`)}
        onChange={(role) => edit({ role })}
      />
      {draft.role === 'supervisor' && groups.length > 0 && (
        <fieldset class="field">
          <legend>{t('school.place.groups.name')}</legend>
          <div class="ticks">
            {groups.map(({ id, name }) => (
              <Checkbox
                key={id}
                name="group"
                checked={draft.groups.includes(id)}
                onChange={(on) => edit({ groups: toggled(draft.groups, id, on) })}
              >
                {name}
              </Checkbox>
            ))}
          </div>
        </fieldset>
      )}
      {draft.role !== 'auditor' && people.length > 0 && (
        <OwnLine {...{ draft, people }} onChange={(person) => edit({ person })} />
      )}
    </PanelForm>
  );
}
