import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { gradeOf } from '../../../certify/attempt/result';
import { InputError } from '../../../engine/input-error';
import { t } from '../../../i18n';
import { explainInputError } from '../../../i18n/input-errors';
import type { RoundStore } from '../../../storage/rounds/round-store';
import { ExamResultPage } from '../result/exam-result-page';
import { ResultFileButtons } from '../result/result-file';
import { ExamPage } from '../shared/exam-page';
import { ExamTable } from '../shared/exam-table';
import { LeaveChoices } from '../shared/leave-dialog';
import type { Launch, Stage } from './exam-launch';
import { reportedScore } from './lms-connection';
import { LmsCover } from './lms-cover';
import './lms.css';

/** The error page of a SCORM package, which has no home screen to link to. */
export function LmsErrorPage({ error }: { error: unknown }): VNode {
  const isInputError = error instanceof InputError;
  return (
    <ExamPage name="trouble" title={t(isInputError ? 'trouble.refused' : 'trouble.failed')}>
      <p role="alert">{isInputError ? explainInputError(error) : String(error)}</p>
    </ExamPage>
  );
}

function LmsResult({ launch, stage }: { launch: Launch; stage: Stage & { name: 'result' } }): VNode {
  const { attempt, result, report } = stage;
  const [asked, setAsked] = useState(false);
  const grade = gradeOf(attempt);
  const score = reportedScore(grade, attempt.exam.blueprint);
  const sendAgain = (): void => {
    launch.sendAgain();
    setAsked(true);
  };
  return (
    <ExamResultPage roundUi={launch.loaded.roundUi} definition={launch.loaded.definition} attempt={attempt}>
      <p role="status" class={report === 'sent' || report === 'shown' ? undefined : 'notice'} data-report={report}>
        {t(`exam.lms.report.${asked && report === 'sent' ? 'sentAgain' : report}`)}
      </p>
      {(report === 'sent' || report === 'refused') && (
        <div class="buttons">
          <button type="button" class="button" data-retry onClick={sendAgain}>
            {t('exam.lms.retry')}
          </button>
        </div>
      )}
      {report !== 'uncounted' && (
        <>
          {score !== grade.score && <p data-capped>{t('exam.lms.capped', { score })}</p>}
          {result ? <ResultFileButtons result={result} /> : <p data-summarised>{t('exam.lms.summarised')}</p>}
        </>
      )}
    </ExamResultPage>
  );
}

function LeaveUncounted({ onStay, onEnd }: { onStay: () => void; onEnd: () => void }): VNode {
  return (
    <div class="sitting-panel">
      <h2>{t('exam.leave.title')}</h2>
      <p>{t('exam.lms.report.uncounted')}</p>
      <div class="buttons">
        <button type="button" class="button primary" data-stay onClick={onStay}>
          {t('exam.leave.stay')}
        </button>
        <button type="button" class="button" data-abandon onClick={onEnd}>
          {t('exam.lms.endPractice')}
        </button>
      </div>
    </div>
  );
}

function LmsTable({
  launch,
  stage,
  store,
}: {
  launch: Launch;
  stage: Stage & { name: 'table' };
  store: RoundStore;
}): VNode {
  const { run, saving } = stage;
  const abandon = (): void => run.end('abandoned');
  const leaveOptions = (stay: () => void): VNode => {
    if (!launch.writes) return <LeaveUncounted onStay={stay} onEnd={abandon} />;
    const pause = (): void => {
      stay();
      launch.pause();
    };
    return <LeaveChoices onStay={stay} onAbandon={abandon} onPause={pause} />;
  };
  return (
    <>
      <ExamTable {...{ run, store, saving, leaveOptions }} roundUi={launch.loaded.roundUi} />
      {!launch.writes && (
        <p class="sitting-note lms-uncounted" role="status" data-uncounted>
          {t('exam.lms.uncounted')}
        </p>
      )}
    </>
  );
}

export function LmsScreen({ launch, store }: { launch: Launch; store: RoundStore }): VNode {
  const [error] = useErrorBoundary(() => launch.leave()) as [unknown, () => void];
  const [stage, setStage] = useState(launch.stage);
  useLayoutEffect(() => {
    launch.onChange = setStage;
  }, [launch]);
  if (error) return <LmsErrorPage error={error} />;
  switch (stage.name) {
    case 'cover':
      return <LmsCover launch={launch} />;
    case 'table':
      return <LmsTable {...{ launch, stage, store }} />;
    case 'result':
      return <LmsResult launch={launch} stage={stage} />;
    case 'paused':
      return (
        <ExamPage name="paused" title={t('exam.lms.paused')}>
          <p>{t('exam.lms.pausedAbout')}</p>
        </ExamPage>
      );
    case 'elsewhere':
      return (
        <ExamPage name="elsewhere" title={t('exam.elsewhere.title')}>
          <p>{t('exam.elsewhere.about')}</p>
        </ExamPage>
      );
  }
}
