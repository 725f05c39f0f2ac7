import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import type { LearnerRecord } from '../../../storage/learners/learner-record';
import { Icon } from '../../../ui/icon';
import { learnerName } from './learner-name';
import { NameForm } from './name-form';
import type { JoinedLearner } from './school-learners';

interface LearnerRowProps {
  readonly learner: LearnerRecord;
  readonly records: number;
  readonly current: boolean;
  readonly others: readonly LearnerRecord[];
  /** Those of the others that this one may be merged into. */
  readonly mergeTargets: readonly LearnerRecord[];
  readonly member: JoinedLearner | undefined;
  readonly onPick: () => void;
  readonly onName: (name: string) => void;
  readonly onMerge: (into: string) => void;
  readonly onDelete: () => void;
}

function MergeForm({
  learner,
  others,
  onMerge,
  onCancel,
}: Pick<LearnerRowProps, 'learner' | 'others' | 'onMerge'> & { onCancel: () => void }): VNode {
  const [into, setInto] = useState<LearnerRecord | null>(null);
  const name = learnerName(learner);
  return (
    <div class="learner-form">
      <p role="alert">
        {into
          ? t('settings.learners.mergeWarning', { name, into: learnerName(into) })
          : t('settings.learners.mergeAsk', { name })}
      </p>
      {/* It comes first, so that a double tap on a name does not land on it. */}
      {into && (
        <button type="button" class="button learner-delete" data-confirm-merge onClick={() => onMerge(into.id)}>
          {t('settings.learners.merge')}
        </button>
      )}
      <button type="button" class="button" onClick={onCancel}>
        {t('settings.learners.cancel')}
      </button>
      {!into &&
        others.map((other) => (
          <button key={other.id} type="button" class="button" data-merge-into onClick={() => setInto(other)}>
            {learnerName(other)}
          </button>
        ))}
    </div>
  );
}

export function LearnerRow({
  learner,
  records,
  current,
  others,
  mergeTargets,
  member,
  onPick,
  onName,
  onMerge,
  onDelete,
}: LearnerRowProps): VNode {
  const row = useRef<HTMLLIElement>(null);
  const [doing, setDoing] = useState<'naming' | 'merging' | 'deleting' | 'done' | null>(null);
  const name = learnerName(learner);
  const stop = (): void => setDoing('done');

  // The button that had the focus has just gone.
  useLayoutEffect(() => {
    if (doing !== null && doing !== 'naming') row.current?.querySelector('button')?.focus();
  }, [doing]);

  const rename = (next: string): void => {
    onName(next);
    stop();
  };
  return (
    <li ref={row} class={current ? 'learner-row current' : 'learner-row'} data-learner={learner.id}>
      {doing === 'naming' && (
        <NameForm
          start={learner.names.at(-1) ?? ''}
          taken={others.flatMap(({ names }) => names.slice(-1))}
          onName={rename}
          onCancel={stop}
        />
      )}
      {doing === 'merging' && <MergeForm {...{ learner, onMerge }} others={mergeTargets} onCancel={stop} />}
      {doing === 'deleting' && (
        <div class="learner-form">
          <p role="alert">{t('settings.learners.warning', { name })}</p>
          {member && member.unsent > 0 && <p role="alert">{t('schoolLearners.unsent', { count: member.unsent })}</p>}
          <button type="button" class="button" onClick={stop}>
            {t('settings.learners.cancel')}
          </button>
          <button type="button" class="button learner-delete" onClick={onDelete}>
            {t('settings.learners.deleteForGood')}
          </button>
        </div>
      )}
      {(doing === null || doing === 'done') && (
        <>
          <button type="button" class="learner-pick" aria-current={current} onClick={onPick}>
            <Icon name="learner" />
            <span>
              <b>{name}</b>
              <span class="quiet">
                {current && t('settings.learners.current') + t('dot')}
                {t('settings.learners.records', { count: records })}
                {member && t('dot') + t(member.state === 'in' ? 'schoolLearners.signedIn' : 'schoolLearners.needsCode')}
              </span>
            </span>
          </button>
          <button
            type="button"
            class="button"
            aria-label={t('settings.learners.renameWho', { name })}
            onClick={() => setDoing('naming')}
          >
            {t('settings.learners.rename')}
          </button>
          {mergeTargets.length > 0 && (
            <button
              type="button"
              class="button"
              data-merge
              aria-label={t('settings.learners.mergeWho', { name })}
              onClick={() => setDoing('merging')}
            >
              {t('settings.learners.merge')}
            </button>
          )}
          <button
            type="button"
            class="button"
            aria-label={t('settings.learners.deleteWho', { name })}
            onClick={() => setDoing('deleting')}
          >
            {t('settings.learners.delete')}
          </button>
        </>
      )}
    </li>
  );
}
