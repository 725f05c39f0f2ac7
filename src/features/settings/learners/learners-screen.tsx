import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { isAtSchool } from '../../../storage/browser/at-school';
import { currentLearner } from '../../../storage/browser/preferences';
import { learners } from '../../../storage/device';
import type { LearnerRecord } from '../../../storage/learners/learner-record';
import { navigate, urlOfPath } from '../../../ui/address';
import { Confirm } from '../../../ui/confirm';
import { useLoaded } from '../../../ui/use-loaded';
import { DevicePage } from '../shared/device-page';
import { explainFailure } from '../shared/explain-failure';
import { addLearner, deleteLearner, mergeLearner, pickLearner } from './learner-actions';
import { LearnerRow } from './learner-row';
import { NameForm } from './name-form';
import type { JoinedLearner } from './school-learners';

interface Row {
  readonly learner: LearnerRecord;
  readonly records: number;
  readonly member: JoinedLearner | undefined;
}

function loadSchool(): Promise<typeof import('./school-learners')> | undefined {
  return isAtSchool() ? import('./school-learners') : undefined;
}

async function listLearners(): Promise<Row[]> {
  // A full device can still list its learners, and delete one to make room.
  await learners.enrol(currentLearner()).catch(() => undefined);
  const all = await learners.list();
  const members = await (await loadSchool())?.joinedLearners();
  return Promise.all(
    all.map(async (learner) => ({
      learner,
      records: await learners.countRecords(learner.id),
      member: members?.find((member) => member.learner === learner.id),
    })),
  );
}

/** A joined learner's records go to no one else, and they get no one else's unless they are signed in. */
function mergeTargetsOf(row: Row, rows: readonly Row[]): LearnerRecord[] {
  const open = rows.filter((other) => other !== row && (!other.member || other.member.state === 'in'));
  return row.member ? [] : open.map(({ learner }) => learner);
}

async function remove(id: string): Promise<void> {
  await deleteLearner(id, await (await loadSchool())?.prepareToDelete(id));
}

function goHome(): void {
  navigate(urlOfPath());
}

export function LearnersScreen(): VNode {
  const [changes, setChanges] = useState(0);
  const [adding, setAdding] = useState(false);
  const [failure, setFailure] = useState<unknown>(null);
  const [afterSigningOut, setAfterSigningOut] = useState<(() => unknown) | null>(null);
  const listed = useLoaded(listLearners, [changes]);
  const rows = listed.status === 'ready' ? listed.value : [];
  const error = listed.status === 'failed' ? listed.error : failure;

  const change = (work: Promise<void>): void => {
    setFailure(null);
    work.then(() => setChanges((count) => count + 1), setFailure);
  };

  const signedIn = rows.find(({ member }) => member?.state === 'in')?.member;
  const handOver = (next: () => unknown): void => (signedIn ? setAfterSigningOut(() => next) : void next());
  const signOutAndGoOn = async (): Promise<void> => {
    await (await loadSchool())?.startSigningOut();
    afterSigningOut?.();
  };
  const pick = ({ learner: { id }, member }: Row): void => {
    if (id === currentLearner()) pickLearner(id, goHome);
    else if (member) navigate(urlOfPath('join'));
    else handOver(() => pickLearner(id, goHome));
  };

  return (
    <DevicePage title={t('device.learners')} narrow>
      <div class="device-column learners">
        <p class="quiet">{t('settings.learners.about')}</p>
        {error !== null && (
          <p class="notice" role="alert">
            {explainFailure(error)}
          </p>
        )}
        <ul>
          {rows.map((row) => (
            <LearnerRow
              key={row.learner.id}
              {...row}
              current={row.learner.id === currentLearner()}
              others={rows.flatMap((other) => (other === row ? [] : other.learner))}
              mergeTargets={mergeTargetsOf(row, rows)}
              onPick={() => pick(row)}
              onMerge={(into) => change(mergeLearner(row.learner.id, into))}
              onName={(name) => change(learners.name(row.learner.id, name))}
              onDelete={() => change(remove(row.learner.id))}
            />
          ))}
        </ul>
        {adding ? (
          <NameForm
            start=""
            taken={rows.flatMap(({ learner }) => learner.names.slice(-1))}
            onName={(name) => handOver(() => change(addLearner(name, goHome)))}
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
      {signedIn && afterSigningOut && (
        <Confirm
          title={t('schoolLearners.signOutTitle', { name: signedIn.name })}
          warning={t('schoolLearners.signOutWarning')}
          action={t('schoolLearners.signOut')}
          onConfirm={() => change(signOutAndGoOn())}
          onClose={() => setAfterSigningOut(null)}
        />
      )}
    </DevicePage>
  );
}
