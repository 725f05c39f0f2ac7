import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { rosterKeyOf, type Candidate, type Identity } from '../../../certify/people/identity';
import type { Person } from '../../../certify/people/person';
import { suggestionsFor } from '../../../certify/records/match-candidate';
import { t, type PlainKey } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { Section } from '../../../ui/fields';
import { FoldedSection } from '../../../ui/folded-section';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { PersonForm } from '../shared/person-form';
import { PersonPicker } from '../shared/person-picker';
import type { SupervisorData } from '../shared/supervisor-data';
import { asTyped } from './warnings';

interface OwnerProps {
  readonly data: SupervisorData;
  readonly owner: Person | undefined;
  readonly candidate: Candidate;
  /** False where the result cannot be moved. */
  readonly movable: boolean;
  readonly onPlace: (person: Person) => void;
  readonly onAdd: (identity: Identity) => void;
}

/** Whose result this is, with buttons to move it to someone else. A result with no owner gets suggestions. */
export function OwnerSection({ data, owner, candidate, movable, onPlace, onAdd }: OwnerProps): VNode {
  const { people } = data;
  const [doing, setDoing] = useState<'refile' | 'add-person' | null>(null);
  const suggested = useMemo(
    () => (owner || !movable ? [] : suggestionsFor(candidate, people)),
    [owner, people, movable],
  );
  const place = (person: Person): void => {
    setDoing(null);
    onPlace(person);
  };
  const add = (identity: Identity): void => {
    setDoing(null);
    onAdd(identity);
  };
  const toggle = (what: 'refile' | 'add-person', label: PlainKey): VNode => (
    <ActionButton id={what} onClick={() => setDoing(doing === what ? null : what)}>
      {doing === what ? t('supervisor.cancel') : t(label)}
    </ActionButton>
  );
  const badgeTaken = people.some((each) => rosterKeyOf(each) === rosterKeyOf(candidate));
  const Panel = owner ? FoldedSection : Section;
  return (
    <Panel id="owner" title={t('records.place.title')}>
      {!owner && <p data-typed>{t('records.place.about', { typed: asTyped(candidate) })}</p>}
      {owner && <p>{t('records.history.placed', { who: nameAndBadge(owner) })}</p>}
      <div class="buttons">
        {suggested.map((person, i) => (
          <ActionButton key={person.id} id="place" look={i === 0 ? 'primary' : ''} onClick={() => place(person)}>
            {t('records.place.on', { who: nameAndBadge(person) })}
          </ActionButton>
        ))}
        {movable && toggle('refile', owner ? 'supervisor.result.refile' : 'records.place.other')}
        {movable && toggle('add-person', 'records.place.add')}
      </div>
      {doing === 'refile' && (
        <PersonPicker data={data} people={people.filter(({ id }) => id !== owner?.id)} onChoose={place} />
      )}
      {doing === 'add-person' && (
        <PersonForm
          person={{ name: candidate.name, badge: badgeTaken ? '' : candidate.badge }}
          others={people}
          onSave={add}
        />
      )}
    </Panel>
  );
}
