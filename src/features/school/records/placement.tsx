import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Person } from '../../../certify/people/person';
import { t } from '../../../i18n';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../i18n/languages';
import type { StaffSession } from '../../../school/api/session';
import type { Placement } from '../../../school/records/routes';
import { ActionButton } from '../../../ui/controls';
import { Dialog } from '../../../ui/dialog';
import { Select } from '../../../ui/fields';
import { mayChange } from '../shell/page-props';
import { useStaff } from '../shell/staff-context';
import { useTask } from '../../supervisor/shared/use-task';
import { recordsOf } from './staff-records';
import '../../../ui/confirm.css';

export function groupNameOf({ groups }: StaffSession, id: string | null): string {
  return groups.find((group) => group.id === id)?.name ?? t('schoolRecords.noGroup');
}

function PlacementDialog({ person, onClose }: { person: Person & Placement; onClose: () => void }): VNode {
  const context = useStaff();
  const { staff } = context;
  const { busy, failure, run } = useTask();
  const [placement, setPlacement] = useState<Placement>(person);
  const groups = [...staff.groups.map(({ id }) => id), ...(staff.account.role === 'administrator' ? [null] : [])];
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const save = (): void => run(() => recordsOf(context).placePerson(person.id, placement).then(close));
  return (
    <Dialog class="confirm" dialogRef={dialog} label={person.name} onClose={onClose}>
      <h2>{person.name}</h2>
      <Select
        name="group"
        label={t('school.group')}
        value={placement.group}
        values={groups}
        words={(id) => groupNameOf(staff, id)}
        onChange={(group) => setPlacement({ ...placement, group })}
      />
      <Select
        name="language"
        label={t('schoolRecords.language')}
        value={placement.language}
        values={LANGUAGES}
        words={(language) => LANGUAGE_NAMES[language]}
        onChange={(language) => setPlacement({ ...placement, language })}
      />
      {failure && (
        <p class="fault" role="alert" data-refused>
          {failure}
        </p>
      )}
      <div class="buttons">
        <ActionButton id="cancel" onClick={close}>
          {t('cancel')}
        </ActionButton>
        <ActionButton id="save-placement" look="primary" disabled={busy} onClick={save}>
          {t('supervisor.save')}
        </ActionButton>
      </div>
    </Dialog>
  );
}

/** At a school, every person in the lists has a placement. */
function placed(person: Person): Person & Placement {
  return person as Person & Placement;
}

/** A person's group and language. A tap changes them. */
export function PlacementButton({ person, look = 'opener' }: { person: Person; look?: string }): VNode {
  const { staff } = useStaff();
  const [open, setOpen] = useState(false);
  const { group, language } = placed(person);
  const names = (
    <>
      {groupNameOf(staff, group)} <small lang={language}>{LANGUAGE_NAMES[language]}</small>
    </>
  );
  if (!mayChange(staff)) return <span class="placement-names">{names}</span>;
  return (
    <>
      <button
        type="button"
        class={`${look} placement-names`}
        data-do="placement"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {names}
      </button>
      {open && <PlacementDialog person={placed(person)} onClose={() => setOpen(false)} />}
    </>
  );
}
