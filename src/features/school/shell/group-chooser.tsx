import type { VNode } from 'preact';
import { t } from '../../../i18n';
import { useStaff } from './staff-context';
import '../words/en/shell';

/** No group has an empty id. */
const EVERY = '';

/** For a list that can also show all of the groups at once. */
export interface EveryGroup {
  readonly chosen: boolean;
  readonly onChange: (chosen: boolean) => void;
}

export function GroupChooser({ every }: { every?: EveryGroup }): VNode | null {
  const { staff, group, chooseGroup } = useStaff();
  if (!group) return null;
  const choose = (id: string): void => {
    every?.onChange(id === EVERY);
    if (id !== EVERY) chooseGroup(id);
  };
  return (
    <select
      class="group-chooser"
      name="chosen-group"
      aria-label={t('school.group')}
      value={every?.chosen ? EVERY : group.id}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {staff.groups.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
      {every && <option value={EVERY}>{t('school.everyGroup')}</option>}
    </select>
  );
}
