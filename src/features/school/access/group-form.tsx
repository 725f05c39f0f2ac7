import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../i18n/languages';
import { MAX_TITLE_LENGTH } from '../../../school/access/fields';
import { changeGroup, deleteGroup, type Group } from '../../../school/access/group-routes';
import type { Account } from '../../../school/access/account-routes';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { Confirm } from '../../../ui/confirm';
import { ActionButton, Checkbox, toggled } from '../../../ui/controls';
import { RadioGroup } from '../../../ui/fields';
import type { Task } from '../../supervisor/shared/use-task';
import { RequiredField } from './inputs';
import { PanelForm } from './page-parts';

export type GroupDraft = Pick<Group, 'name' | 'language'>;

export function GroupFields({ draft, onChange }: { draft: GroupDraft; onChange: (draft: GroupDraft) => void }): VNode {
  return (
    <div class="fields">
      <RequiredField
        name="group-name"
        label={t('schoolAccess.groups.name')}
        longest={MAX_TITLE_LENGTH}
        value={draft.name}
        onChange={(name) => onChange({ ...draft, name })}
      />
      <RadioGroup
        name="language"
        label={t('schoolAccess.groups.language')}
        value={draft.language}
        values={LANGUAGES}
        words={(language) => LANGUAGE_NAMES[language]}
        onChange={(language) => onChange({ ...draft, language })}
      />
    </div>
  );
}

interface GroupFormProps {
  readonly group: Group;
  /** The accounts that may be given the group. Only an administrator has them. */
  readonly supervisors: readonly Account[] | undefined;
  readonly task: Task;
  readonly onChanged: () => Promise<unknown>;
}

/** Until something is typed, it follows the school. From then on it holds the revision that was read. */
export function GroupForm({ group, supervisors, task, onChanged }: GroupFormProps): VNode {
  const stored = { ...group, supervisors: group.supervisors.map(({ id }) => id) };
  const [edited, setEdited] = useState<typeof stored | null>(null);
  const [saved, setSaved] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const draft = edited ?? stored;
  const params = { group: group.id };
  const save = async (): Promise<void> => {
    const { name, language, revision } = draft;
    const body = { name, language, revision, ...(supervisors && { supervisors: draft.supervisors }) };
    setSaved(false);
    try {
      await call(changeGroup, { params, body });
      setSaved(true);
    } finally {
      await onChanged();
      setEdited(null);
    }
  };
  const remove = async (): Promise<void> => {
    await call(deleteGroup, { params });
    navigate(urlOfPath('school', 'groups'), 'replace');
  };
  const buttons = group.people === 0 && (
    <ActionButton id="delete-group" onClick={() => setDeleting(true)}>
      {t('supervisor.delete')}
    </ActionButton>
  );
  return (
    <>
      <PanelForm
        id="group"
        title={t('schoolAccess.groups.settings')}
        action={t('supervisor.save')}
        busy={task.busy || !edited}
        onSubmit={() => task.run(save)}
        buttons={buttons}
      >
        <GroupFields draft={draft} onChange={(fields) => setEdited({ ...draft, ...fields })} />
        {supervisors && (
          <fieldset class="field">
            <legend>{t('schoolAccess.groups.supervisors')}</legend>
            {supervisors.length === 0 && <p class="quiet">{t('schoolAccess.groups.noSupervisors')}</p>}
            <div class="ticks">
              {supervisors.map(({ id, name }) => (
                <Checkbox
                  key={id}
                  name="supervisor"
                  checked={draft.supervisors.includes(id)}
                  onChange={(on) => setEdited({ ...draft, supervisors: toggled(draft.supervisors, id, on) })}
                >
                  {name}
                </Checkbox>
              ))}
            </div>
          </fieldset>
        )}
        {saved && !edited && <p role="status">{t('schoolAccess.saved')}</p>}
      </PanelForm>
      {deleting && (
        <Confirm
          title={t('schoolAccess.groups.deleteTitle', { name: group.name })}
          warning={t('schoolAccess.groups.deleteWarning')}
          action={t('supervisor.delete')}
          onConfirm={() => task.run(remove)}
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}
