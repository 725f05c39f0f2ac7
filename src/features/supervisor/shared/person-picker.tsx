import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { personMatcher } from '../../../certify/people/identity';
import type { Person } from '../../../certify/people/person';
import { inNameOrder } from '../../../certify/records/certification';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { PathButton } from '../../../ui/path-button';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { mayChange, type SupervisorData } from './supervisor-data';
import { SearchField } from './table-and-search';

const SHOWN = 8;

interface PersonPickerProps {
  readonly data: SupervisorData;
  readonly people: readonly Person[];
  readonly onChoose: (person: Person) => void;
}

export function PersonPicker({ data, people, onChoose }: PersonPickerProps): VNode {
  const [search, setSearch] = useState('');
  const sorted = useMemo(() => inNameOrder(people), [people]);
  const found = sorted.filter(personMatcher(search));
  return (
    <>
      {people.length > SHOWN && <SearchField value={search} onChange={setSearch} />}
      <div class="buttons">
        {found.slice(0, SHOWN).map((person) => (
          <ActionButton key={person.id} id="choose" onClick={() => onChoose(person)}>
            {nameAndBadge(person)}
          </ActionButton>
        ))}
        {found.length === 0 && mayChange(data) && (
          <PathButton path={[data.root, 'person']}>{t('supervisor.roster.add')}</PathButton>
        )}
      </div>
    </>
  );
}
