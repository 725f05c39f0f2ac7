import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { inNameOrder, matcher } from '../../../certify/roster/standing';
import type { Person } from '../../../records/certify-records';
import { t } from '../../../text';
import { PathButton } from '../../parts/path-button';
import { Action, SearchField } from '../controls';

const SHOWN = 8;

interface PersonPickerProps {
  readonly people: readonly Person[];
  readonly chosen: Person | undefined;
  readonly onChoose: (person: Person | undefined) => void;
}

function label({ name, badge }: Person): string {
  return [name, badge].filter(Boolean).join(t('dot'));
}

export function PersonPicker({ people, chosen, onChoose }: PersonPickerProps): VNode {
  const [search, setSearch] = useState('');
  const sorted = useMemo(() => inNameOrder(people), [people]);
  if (chosen)
    return (
      <div class="standing">
        <h3>{label(chosen)}</h3>
        <Action id="unchoose" onClick={() => onChoose(undefined)}>
          {t('supervisor.give.change')}
        </Action>
      </div>
    );
  const found = sorted.filter(matcher(search));
  return (
    <>
      {people.length > SHOWN && <SearchField value={search} onChange={setSearch} />}
      <div class="buttons">
        {found.slice(0, SHOWN).map((person) => (
          <Action key={person.id} id="choose" onClick={() => onChoose(person)}>
            {label(person)}
          </Action>
        ))}
        {found.length === 0 && <PathButton path={['supervisor', 'person']}>{t('supervisor.roster.add')}</PathButton>}
      </div>
      <p class="quiet">{t('supervisor.give.anyone')}</p>
    </>
  );
}
