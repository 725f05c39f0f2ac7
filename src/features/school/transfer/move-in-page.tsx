import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import type { GroupName } from '../../../school/api/session';
import { readBackup, type Backup } from '../../../storage/backup/read';
import { call } from '../../../storage/school/client';
import { moveIn, type Moved } from '../../../storage/school/move-in';
import { tabletRecordsOf, type TabletRecords } from '../../../storage/school/tablet-records';
import { ActionButton, FileButton } from '../../../ui/controls';
import { Section } from '../../../ui/fields';
import { PathButton } from '../../../ui/path-button';
import { useLoaded } from '../../../ui/use-loaded';
import { PinForm } from '../../pin/forms/pin-form';
import { hasPin } from '../../pin/pin-store';
import { explainFailure } from '../../settings/shared/explain-failure';
import { explainTaskError } from '../../supervisor/shared/use-task';
import { NoGroup } from '../shell/no-group';
import { mayChange, type SchoolPageProps } from '../shell/page-props';
import { SchoolFrame } from '../shell/school-frame';
import { MoveReport } from './move-report';
import { hasOwnRecords, ownRecords } from './own-records';
import './transfer.css';
import '../../settings/words/en/settings';
import '../words/en/move-in';
import '../words/en/transfer-errors';

interface Progress {
  readonly moved: readonly Moved[];
  readonly finished: boolean;
  readonly failure?: string;
}

interface MovingProps {
  readonly tablet: TabletRecords;
  readonly group: GroupName;
  readonly onClose: () => void;
}

/** The preview, and then the move itself. Leaving the page stops either after the batch in hand. */
function Moving({ tablet, group, onClose }: MovingProps): VNode {
  const [preview, setPreview] = useState(true);
  const [{ moved, finished, failure }, setProgress] = useState<Progress>({ moved: [], finished: false });
  const open = useRef(true);
  const start = async (asPreview: boolean): Promise<void> => {
    const all: Moved[] = [];
    setPreview(asPreview);
    setProgress({ moved: all, finished: false });
    try {
      for await (const batch of moveIn(call, tablet, group.id, asPreview)) {
        if (!open.current) return;
        all.push(...batch);
        setProgress({ moved: all, finished: false });
      }
      setProgress({ moved: all, finished: true });
    } catch (error) {
      setProgress({ moved: all, finished: false, failure: explainTaskError(error) });
    }
  };
  useEffect(() => {
    void start(true);
    return () => void (open.current = false);
  }, []);

  const close = (label: string): VNode => (
    <ActionButton id="close-move" onClick={onClose}>
      {label}
    </ActionButton>
  );
  const facts = { group: group.name, done: moved.length, total: tablet.count };
  if (!finished)
    return (
      <Section id="moving" title={t(preview ? 'moveIn.checking' : 'moveIn.moving', facts)}>
        <progress class="meter" aria-label={t('moveIn.progress', facts)} max={tablet.count} value={moved.length} />
        <p>{t('moveIn.progress', facts)}</p>
        {failure && (
          <p class="notice" role="alert">
            {failure}
          </p>
        )}
        {!preview && <p class="quiet">{t('moveIn.resumable')}</p>}
        <div class="buttons">
          {failure && (
            <ActionButton id="move-again" look="primary" onClick={() => void start(preview)}>
              {t('moveIn.again')}
            </ActionButton>
          )}
          {close(t(preview ? 'cancel' : 'moveIn.stop'))}
        </div>
      </Section>
    );

  const anyNew = moved.some(({ status }) => status === 'added');
  const stage = !preview ? 'done' : anyNew ? 'preview' : 'nothing';
  return (
    <Section id={`move-${stage}`} title={t(`moveIn.${stage}.title`, facts)}>
      <p role="status">{t(`moveIn.${stage}.about`)}</p>
      <MoveReport {...{ moved, preview }} />
      <div class="buttons">
        {stage === 'preview' ? (
          <ActionButton id="move-in" look="primary" onClick={() => void start(false)}>
            {t('moveIn.action')}
          </ActionButton>
        ) : (
          <PathButton path={['school', 'roster']} look="button primary">
            {t('moveIn.toRoster')}
          </PathButton>
        )}
        {close(t(stage === 'preview' ? 'cancel' : 'moveIn.another'))}
      </div>
    </Section>
  );
}

export function MoveInPage({ staff, group }: SchoolPageProps): VNode {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const [tablet, setTablet] = useState<TabletRecords | null>(null);
  const [askingPin, setAskingPin] = useState(false);
  const own = useLoaded(hasOwnRecords, []);
  const open = (read: () => Promise<Backup>): void => {
    setBusy(true);
    setFailure(null);
    read()
      .then(tabletRecordsOf)
      .then((records) => (records.count > 0 ? setTablet(records) : setFailure(t('refusal.moveNothing'))))
      .catch((error: unknown) => setFailure(explainFailure(error)))
      .finally(() => setBusy(false));
  };
  const openOwn = (): void => {
    setAskingPin(false);
    open(ownRecords);
  };
  return (
    <SchoolFrame tab="manage" title={t('moveIn.title')} chooser failure={failure}>
      {!mayChange(staff) ? (
        <p>{t('refusal.wrongRole', { case: 'auditor' })}</p>
      ) : !group ? (
        <NoGroup />
      ) : askingPin ? (
        <PinForm onDone={openOwn} onCancel={() => setAskingPin(false)} />
      ) : tablet ? (
        <Moving key={group.id} {...{ tablet, group }} onClose={() => setTablet(null)} />
      ) : (
        <Section id="move-from" title={t('moveIn.from', { group: group.name })}>
          <p>{t('moveIn.about')}</p>
          <p class="quiet">{t('moveIn.how')}</p>
          <div class="buttons">
            <FileButton label={t('moveIn.file')} onFiles={([file]) => file && open(() => readBackup(file))} />
            {own.status === 'ready' && own.value && (
              <ActionButton id="move-own" disabled={busy} onClick={() => (hasPin() ? setAskingPin(true) : openOwn())}>
                {t('moveIn.own')}
              </ActionButton>
            )}
          </div>
          {busy && <p role="status">{t('moveIn.reading')}</p>}
        </Section>
      )}
    </SchoolFrame>
  );
}
