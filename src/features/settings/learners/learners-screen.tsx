import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { currentLearner } from '../../../storage/browser/preferences';
import { learners } from '../../../storage/device';
import type { LearnerRecord } from '../../../storage/learners/learner-record';
import { navigate, urlOfPath } from '../../../ui/address';
import { useLoaded } from '../../../ui/use-loaded';
import { DevicePage } from '../shared/device-page';
import { explainFailure } from '../shared/explain-failure';
import { addLearner, deleteLearner, mergeLearner, pickLearner } from './learner-actions';
import { LearnerRow } from './learner-row';
import { NameForm } from './name-form';

async function listLearners(): Promise<{ learner: LearnerRecord; records: number }[]> {
  // A full device can still list its learners, and delete one to make room.
  await learners.enrol(currentLearner()).catch(() => undefined);
  const all = await learners.list();
  return Promise.all(all.map(async (learner) => ({ learner, records: await learners.countRecords(learner.id) })));
}

function goHome(): void {
  navigate(urlOfPath());
}

export function LearnersScreen(): VNode {
  const [changes, setChanges] = useState(0);
  const [adding, setAdding] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  const listed = useLoaded(listLearners, [changes]);
  const rows = listed.status === 'ready' ? listed.value : [];
  const error = listed.status === 'failed' ? listed.error : failure;

  const change = (work: Promise<void>): void => {
    setFailure(null);
    work.then(() => setChanges((count) => count + 1), setFailure);
  };

  return (
    <DevicePage title={t('device.learners')}>
      <div class="device-column learners">
        <p class="quiet">{t('settings.learners.about')}</p>
        {error !== null && (
          <p class="notice" role="alert">
            {explainFailure(error)}
          </p>
        )}
        <ul>
          {rows.map(({ learner, records }) => (
            <LearnerRow
              key={learner.id}
              learner={learner}
              records={records}
              current={learner.id === currentLearner()}
              others={rows.flatMap((row) => (row.learner === learner ? [] : row.learner))}
              onPick={() => pickLearner(learner.id, goHome)}
              onMerge={(into) => change(mergeLearner(learner.id, into))}
              onName={(name) => change(learners.name(learner.id, name))}
              onDelete={() => change(deleteLearner(learner.id))}
            />
          ))}
        </ul>
        {adding ? (
          <NameForm
            start=""
            taken={rows.flatMap(({ learner }) => learner.names.slice(-1))}
            onName={(name) => change(addLearner(name, goHome))}
            onCancel={() => setAdding(false)}
          />
        ) : (
          // The button waits for the list. Otherwise it would move just as someone taps it.
          listed.status !== 'loading' && (
            <button type="button" class="button primary" data-add-learner onClick={() => setAdding(true)}>
              {t('settings.learners.add')}
            </button>
          )
        )}
      </div>
    </DevicePage>
  );
}
