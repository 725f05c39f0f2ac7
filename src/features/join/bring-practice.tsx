import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { learnersIn, restoreOneLearner, type BackedUpLearner } from '../../storage/backup/one-learner';
import { readBackup, type Backup } from '../../storage/backup/read';
import { currentLearner } from '../../storage/browser/preferences';
import { database } from '../../storage/device';
import { memberships } from '../../storage/school/membership';
import { syncNow } from '../../storage/school/sync';
import { ActionButton, FileButton } from '../../ui/controls';
import { DevicePanel } from '../settings/shared/device-page';
import { explainFailure } from '../settings/shared/explain-failure';
import { Failure } from './join-parts';

/** Someone else who has joined on this tablet may be in the file, and their practice is theirs alone. */
function isSomeoneElse({ id }: BackedUpLearner): boolean {
  return id !== currentLearner() && memberships.value.some(({ learner }) => learner === id);
}

/** A browser keeps each address's records apart, so practice from another address comes by a backup file. */
export function BringPractice(): VNode {
  const [file, setFile] = useState<{ backup: Backup; learners: BackedUpLearner[] } | null>(null);
  const [outcome, setOutcome] = useState('');
  const [failure, setFailure] = useState<string | null>(null);
  const run = (work: Promise<void>): void => {
    setFile(null);
    setOutcome(t('loading'));
    setFailure(null);
    work.catch((error: unknown) => {
      setOutcome('');
      setFailure(explainFailure(error));
    });
  };
  const open = async (chosen: File): Promise<void> => {
    const backup = await readBackup(chosen);
    const learners = learnersIn(backup).filter((each) => !isSomeoneElse(each));
    setOutcome('');
    if (learners.length > 0) setFile({ backup, learners });
    else setFailure(t('join.bring.none'));
  };
  const bring = async (backup: Backup, id: string): Promise<void> => {
    setOutcome(t('join.bring.done', { count: await restoreOneLearner(database, backup, id, currentLearner()) }));
    void syncNow();
  };
  return (
    <DevicePanel title={t('join.bring.title')}>
      <p>{t(file ? 'join.bring.who' : 'join.bring.about')}</p>
      <Failure text={failure} />
      <p class="device-outcome" role="status">
        {outcome}
      </p>
      <div class="buttons">
        {file?.learners.map(({ id, name, records }) => (
          <ActionButton key={id} id="bring" onClick={() => run(bring(file.backup, id))}>
            {t('join.bring.learner', { name: name || t('device.unnamed'), count: records })}
          </ActionButton>
        ))}
        {file ? (
          <ActionButton id="cancel" look="plain" onClick={() => setFile(null)}>
            {t('cancel')}
          </ActionButton>
        ) : (
          <FileButton label={t('join.bring.choose')} onFiles={([chosen]) => chosen && run(open(chosen))} />
        )}
      </div>
    </DevicePanel>
  );
}
