import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ExamRunner } from '../../certify/attempt/exam-runner';
import { makeResult, type Attempt } from '../../certify/attempt/result';
import { InputError } from '../../engine/input-error';
import { localDay } from '../../formats/day';
import { packHouse } from '../../formats/packed-house';
import type { GameUi } from '../../game-api/game-ui';
import type { ScreenProps } from '../../game-api/screen';
import { t } from '../../i18n';
import { explainInputError } from '../../i18n/input-errors';
import { browserClock } from '../../play/browser-clock';
import { findGame } from '../../play/round-link';
import { AttemptSaver, type SaveStatus } from '../../storage/attempts/attempt-saver';
import { hasAttempt, removeAttempt } from '../../storage/attempts/attempt-store';
import { navigate, urlOf } from '../../ui/address';
import { ErrorPage, Loading } from '../../ui/error-page';
import { HomeButton } from '../../ui/home-button';
import { IconButton } from '../../ui/icon';
import { useLoaded } from '../../ui/use-loaded';
import { relockEveryTab } from '../pin/auto-lock';
import { PinForm, PinGate } from '../pin/forms/pin-form';
import { hasPin } from '../pin/pin-store';
import { lockedSitting, lockTo, unlock } from './attempts/device-lock';
import { openSitting, type OpenSitting } from './attempts/open-sitting';
import { ExamResultPage } from './result/exam-result-page';
import { handBack, HandBack } from './result/hand-back';
import { MockResult } from './result/mock-result';
import { ResultFileButtons } from './result/result-file';
import { Cover } from './shared/cover';
import { ExamPage } from './shared/exam-page';
import { ExamTable } from './shared/exam-table';
import { LeaveChoices, LeaveDialog } from './shared/leave-dialog';
import './name-fonts.css';
import './words/en/exam';
import './words/en/errors';

/** The address of a skill's drill in an exam's own house. The learner's chosen house might teach another rule. */
async function drillUrl(
  games: readonly GameUi[],
  { id, exam: { game, house } }: Attempt,
  skill: string,
): Promise<string> {
  const { rules } = await findGame(games, game).loadHouses();
  const query = new URLSearchParams({ game, house: packHouse(house, rules), sitting: id });
  return urlOf(query.toString(), `#/drill/skill/${skill}`);
}

/** Shown when another tab has taken this attempt. */
function ExamOpenElsewhere(): VNode {
  return (
    <ExamPage name="elsewhere" title={t('exam.elsewhere.title')}>
      <p>{t('exam.elsewhere.about')}</p>
      <div class="buttons">
        <button type="button" class="button primary" data-go-on onClick={() => location.reload()}>
          {t('exam.elsewhere.here')}
        </button>
      </div>
    </ExamPage>
  );
}

function Sitting({ opened, games, store }: { opened: OpenSitting } & Pick<ScreenProps, 'games' | 'store'>): VNode {
  const { record, definition, roundUi } = opened;
  const supervised = record.attempt.sitting === 'supervised';
  const [saveStatus, setSaveStatus] = useState<SaveStatus>('kept');
  const [result, setResult] = useState(record.result);
  const [asking, setAsking] = useState(false);
  const saver = useMemo(() => new AttemptSaver(record, setSaveStatus), [record]);
  const start = (attempt: Attempt): ExamRunner =>
    new ExamRunner({
      definition,
      attempt,
      draft: record.draft,
      clock: browserClock,
      save: (progress) => void saver.save({ ...progress, begun: true }),
      onEnd(last, ending) {
        const now = Date.now();
        const sealed = makeResult(last, ending, now, definition, localDay(now));
        // If another tab has taken the attempt, this one must not file a second result for it.
        void saver
          .save({ attempt: last, draft: null, result: sealed })
          .then((status) => status !== 'lost' && setResult(sealed));
      },
    });
  const [run, setRun] = useState(() => (record.begun && !record.result ? start(record.attempt) : null));
  const lost = saveStatus === 'lost';
  useLayoutEffect(() => {
    if (lost) return run?.stop();
    run?.saveProgress();
    return () => {
      run?.saveProgress();
      run?.stop();
    };
  }, [run, lost]);
  useLayoutEffect(() => {
    const leave = (): void => {
      run?.saveProgress();
      saver.leave();
    };
    addEventListener('pagehide', leave);
    return () => removeEventListener('pagehide', leave);
  }, [run, saver]);

  if (result) {
    const { mock } = record.attempt;
    const onDrill = (skill: string): void =>
      void drillUrl(games, result, skill).then(async (url) => {
        if (supervised) await unlock();
        navigate(url);
      });
    return (
      <ExamResultPage {...{ roundUi, definition, onDrill }} attempt={result} corner={!supervised && <HomeButton />}>
        {supervised ? (
          <HandBack record={record} result={result} />
        ) : mock ? (
          <MockResult {...{ definition, mock, result, store }} />
        ) : (
          <>
            <p>{t('exam.result.bring')}</p>
            <ResultFileButtons result={result} />
          </>
        )}
      </ExamResultPage>
    );
  }
  if (lost) return <ExamOpenElsewhere />;
  if (run) {
    const leaveOptions = (stay: () => void): VNode => {
      const choices = <LeaveChoices onStay={stay} onAbandon={() => run.end('abandoned')} />;
      return supervised && hasPin() ? <PinGate onCancel={stay}>{choices}</PinGate> : choices;
    };
    return (
      <ExamTable roundUi={roundUi} run={run} store={store} saving={saveStatus === 'kept'} leaveOptions={leaveOptions} />
    );
  }
  const withdraw = (): void => void removeAttempt(record.id).finally(handBack);
  return (
    <Cover
      {...opened}
      sitting={record.attempt.sitting}
      candidate={record.attempt.candidate}
      corner={
        <IconButton icon="back" label={t('exam.leave.title')} onClick={hasPin() ? () => setAsking(true) : withdraw} />
      }
      onBegin={() => setRun(start({ ...record.attempt, startedAt: Date.now() }))}
    >
      {asking && (
        <LeaveDialog onStay={() => setAsking(false)}>
          <PinGate onUnlock={withdraw} onCancel={() => setAsking(false)} />
        </LeaveDialog>
      )}
    </Cover>
  );
}

/** A supervised attempt that is on the device and would not open. The tablet stays locked. */
function NotOpened({ error }: { error: unknown }): VNode {
  const [asking, setAsking] = useState(false);
  const stay = (): void => setAsking(false);
  return (
    <ExamPage name="not-opened" title={t('access.notOpened.title')}>
      <p role="alert">{t('access.notOpened.about')}</p>
      <p class="quiet">{error instanceof InputError ? explainInputError(error) : String(error)}</p>
      <div class="buttons">
        <button type="button" class="button primary" data-reload onClick={() => location.reload()}>
          {t('trouble.reload')}
        </button>
        <button type="button" class="button" data-unlock onClick={() => (hasPin() ? setAsking(true) : handBack())}>
          {t('access.notOpened.leave')}
        </button>
      </div>
      {asking && (
        <LeaveDialog onStay={stay}>
          <PinForm onDone={() => handBack()} onCancel={stay} />
        </LeaveDialog>
      )}
    </ExamPage>
  );
}

async function open(games: readonly GameUi[], id: string): Promise<OpenSitting> {
  try {
    const opened = await openSitting(games, id);
    if (opened.record.result) return opened;
    relockEveryTab();
    if (opened.record.attempt.sitting === 'supervised' && lockedSitting() !== id) await lockTo(id);
    return opened;
  } catch (error) {
    // A candidate can make an attempt fail to open, for example by going offline. So the device is unlocked only if the
    // attempt no longer exists.
    if (lockedSitting() === id && !(await hasAttempt(id).catch(() => true))) await unlock();
    throw error;
  }
}

/** `#/sitting/<id>`, and every address while a supervised exam is under way. */
export function SittingScreen({ address, games, store }: ScreenProps): VNode {
  const opened = useLoaded(() => open(games, lockedSitting() ?? address.path[1] ?? ''), []);
  if (opened.status === 'loading') return <Loading />;
  if (opened.status === 'ready') return <Sitting opened={opened.value} games={games} store={store} />;
  return lockedSitting() === null ? <ErrorPage error={opened.error} /> : <NotOpened error={opened.error} />;
}
