import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { matcher } from '../../../certify/identity';
import { inNameOrder } from '../../../certify/standing';
import type { Person } from '../../../certify/person';
import { t } from '../../../i18n';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { PathButton } from '../../../ui/path-button';
import { Action, SearchField } from '../../../ui/controls';

const SHOWN = 8;

interface PersonPickerProps {
  readonly people: readonly Person[];
  readonly onChoose: (person: Person) => void;
}

export function PersonPicker({ people, onChoose }: PersonPickerProps): VNode {
  const [search, setSearch] = useState('');
  const sorted = useMemo(() => inNameOrder(people), [people]);
  const found = sorted.filter(matcher(search));
  return (
    <>
      {people.length > SHOWN && <SearchField value={search} onChange={setSearch} />}
      <div class="buttons">
        {found.slice(0, SHOWN).map((person) => (
          <Action key={person.id} id="choose" onClick={() => onChoose(person)}>
            {nameAndBadge(person)}
          </Action>
        ))}
        {found.length === 0 && <PathButton path={['supervisor', 'person']}>{t('supervisor.roster.add')}</PathButton>}
      </div>
    </>
  );
}
