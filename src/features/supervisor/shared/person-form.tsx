import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { tidy, type Identity } from '../../../certify/people/identity';
import { entriesOf, type Problem } from '../../../certify/staff-list/entries';
import { t } from '../../../i18n';
import { TextField } from '../../../ui/fields';
import '../words/en/staff-list';

interface PersonFormProps {
  readonly person: Identity | undefined;
  /** Everyone else on the roster. */
  readonly others: readonly Identity[];
  readonly onSave: (identity: Identity) => void;
}

export function PersonForm({ person, others, onSave }: PersonFormProps): VNode {
  const [name, setName] = useState(person?.name ?? '');
  const [badge, setBadge] = useState(person?.badge ?? '');
  const [problem, setProblem] = useState<Problem | null>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    const cells = [name, badge].map(tidy);
    const [entry] = entriesOf([{ line: 1, cells }], { name: 0, badge: 1 }, null, others);
    setProblem(entry?.problem ?? null);
    if (entry && !entry.problem) onSave(entry);
  };
  return (
    <form class="form-section" onSubmit={submit}>
      <div class="fields">
        <TextField name="name" label={t('supervisor.name')} value={name} onChange={setName} />
        <TextField name="badge" label={t('supervisor.person.badge')} value={badge} onChange={setBadge} />
      </div>
      {problem && (
        <p class="fault" role="alert">
          {t(`staffList.problem.${problem}`)}
        </p>
      )}
      <button class="button primary" data-do="save">
        {t('supervisor.save')}
      </button>
    </form>
  );
}
