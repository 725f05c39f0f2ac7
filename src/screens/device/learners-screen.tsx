import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LearnerRecord } from '../../storage/learner-record';
import { newLearner } from '../../storage/learner-store';
import { currentLanguage, t } from '../../text';
import { pickLanguage } from '../../text/languages';
import { go, urlOfPath } from '../address';
import { freshId } from '../../storage/fresh-id';
import { changeLanguage } from '../language';
import { forgetChoicesOf, recall, remember } from '../preferences';
import { useLoaded } from '../use-loaded';
import { DevicePage } from './device-page';
import { explainFailure } from './explain-failure';
import { currentLearner, switchLearner } from './learner';
import { LearnerRow } from './learner-row';
import { NameForm } from './name-form';
import { learners } from '../../storage/device';

async function listLearners(): Promise<{ learner: LearnerRecord; records: number }[]> {
  // A full device can still list its learners, and delete one to make room.
  await learners.enrol(currentLearner()).catch(() => undefined);
  const all = await learners.list();
  return Promise.all(all.map(async (learner) => ({ learner, records: await learners.countRecords(learner.id) })));
}

/** Each learner comes back to the language that they left off in. */
function pick(id: string): void {
  remember('language', currentLanguage());
  switchLearner(id);
  go(urlOfPath());
  const language = pickLanguage([recall('language'), currentLanguage()]);
  if (language !== currentLanguage()) changeLanguage(language);
}

async function add(name: string): Promise<void> {
  const learner = newLearner(freshId());
  await learners.name(learner, name);
  pick(learner.id);
}

async function remove(id: string): Promise<void> {
  await learners.delete(id);
  forgetChoicesOf(id);
  if (id === currentLearner()) switchLearner((await learners.list())[0]?.id ?? freshId());
}

export function LearnersScreen(): VNode {
  const [changes, setChanges] = useState(0);
  const [adding, setAdding] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  const listed = useLoaded(listLearners, [changes]);
  const rows = listed.status === 'ready' ? listed.value : [];
  const error = listed.status === 'failed' ? listed.error : failure;

  const namesBut = (id: string): string[] =>
    rows.flatMap(({ learner }) => (learner.id === id ? [] : learner.names.slice(-1)));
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
              taken={namesBut(learner.id)}
              onPick={() => pick(learner.id)}
              onName={(name) => change(learners.name(learner, name))}
              onDelete={() => change(remove(learner.id))}
            />
          ))}
        </ul>
        {adding ? (
          <NameForm
            start=""
            taken={namesBut('')}
            onName={(name) => change(add(name))}
            onCancel={() => setAdding(false)}
          />
        ) : (
          <button type="button" class="button primary" data-add-learner onClick={() => setAdding(true)}>
            {t('settings.learners.add')}
          </button>
        )}
      </div>
    </DevicePage>
  );
}
