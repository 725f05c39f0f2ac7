import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Person } from '../../../certify/people/person';
import { t } from '../../../i18n';
import { Confirm } from '../../../ui/confirm';
import { ActionButton } from '../../../ui/controls';
import { FoldedSection } from '../../../ui/folded-section';
import { nameAndBadge } from '../../exam/shared/name-and-badge';
import { PersonPicker } from '../shared/person-picker';
import type { SupervisorData } from '../shared/supervisor-data';

interface MergeProps {
  readonly data: SupervisorData;
  readonly person: Person;
  /** Whether someone else has their badge. */
  readonly likely: boolean;
  /** A null `into` undoes a merge. */
  readonly onMerge: (id: string, into: string | null) => void;
}

/** For someone who is on the roster twice. */
export function MergeSection({ data, person, likely, onMerge }: MergeProps): VNode | null {
  const [open] = useState(likely || person.merged.length > 0);
  const [picking, setPicking] = useState(false);
  const [duplicate, setDuplicate] = useState<Person | null>(null);
  const others = data.people.filter(({ id }) => id !== person.id);
  if (others.length + person.merged.length === 0) return null;
  const merge = ({ id }: Person): void => {
    setPicking(false);
    onMerge(id, person.id);
  };
  return (
    <FoldedSection id="merge" title={t('records.merge.title')} open={open}>
      <p class="quiet">{t('records.merge.about')}</p>
      {person.merged.map((each) => (
        <div key={each.id} class="standing" data-merged>
          <span>{t('records.merge.merged', { who: nameAndBadge(each) })}</span>
          <ActionButton id="separate" onClick={() => onMerge(each.id, null)}>
            {t('records.merge.separate')}
          </ActionButton>
        </div>
      ))}
      {others.length > 0 && (
        <ActionButton id="merge" onClick={() => setPicking(!picking)}>
          {t(picking ? 'supervisor.cancel' : 'records.merge.choose')}
        </ActionButton>
      )}
      {picking && <PersonPicker data={data} people={others} onChoose={setDuplicate} />}
      {duplicate && (
        <Confirm
          title={t('records.merge.confirm')}
          warning={t('records.merge.warning', {
            who: nameAndBadge(duplicate),
            to: nameAndBadge(person),
            count: data.summaries.filter((each) => each.person === duplicate.id).length,
          })}
          action={t('records.merge.go')}
          onConfirm={() => merge(duplicate)}
          onClose={() => setDuplicate(null)}
        />
      )}
    </FoldedSection>
  );
}
