import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Person } from '../../../certify/records';
import { t } from '../../../text';
import { nameAndBadge } from '../../exam/name-and-badge';
import { Section } from '../../forms/fields';
import { PathButton } from '../../parts/path-button';
import { Action } from '../controls';
import { PersonPicker } from '../person-picker';

interface OwnerProps {
  readonly owner: Person | undefined;
  readonly people: readonly Person[];
  /** Left out where the result cannot be moved. */
  readonly onRefile: ((person: Person) => void) | undefined;
}

/** Whose record a result is on, and the way to move it to another. */
export function OwnerSection({ owner, people, onRefile }: OwnerProps): VNode {
  const [moving, setMoving] = useState(false);
  const refile = (person: Person): void => {
    setMoving(false);
    onRefile?.(person);
  };
  return (
    <Section id="owner" title={t('supervisor.result.owner')}>
      <div class="buttons">
        {owner && <PathButton path={['supervisor', 'person', owner.id]}>{nameAndBadge(owner)}</PathButton>}
        {onRefile && (
          <Action id="refile" onClick={() => setMoving(!moving)}>
            {t(moving ? 'supervisor.cancel' : 'supervisor.result.refile')}
          </Action>
        )}
      </div>
      {moving && <PersonPicker people={people.filter((each) => each !== owner)} onChoose={refile} />}
    </Section>
  );
}
