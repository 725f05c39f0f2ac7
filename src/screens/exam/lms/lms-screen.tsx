import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { gradeOf } from '../../../certify/result';
import { Refusal } from '../../../engine/refusal';
import type { RoundStore } from '../../../storage/round-store';
import { explainRefusal, t } from '../../../text';
import { Cover } from '../cover';
import { ExamTable } from '../exam-table';
import { LeaveChoices } from '../leave-dialog';
import { ExamPage } from '../page';
import { ResultFile } from '../result-file';
import { ResultPage } from '../result-page';
import type { Launch, Stage } from './launch';
import { reportedScore } from './lms';

/** A package has no home screen to offer. */
export function LmsTrouble({ error }: { error: unknown }): VNode {
  const refused = error instanceof Refusal;
  return (
    <ExamPage name="trouble" title={t(refused ? 'trouble.refused' : 'trouble.failed')}>
      <p role="alert">{refused ? explainRefusal(error) : String(error)}</p>
    </ExamPage>
  );
}

function Reported({ launch, stage }: { launch: Launch; stage: Stage & { name: 'result' } }): VNode {
  const { verdict, result, reported } = stage;
  const grade = gradeOf(verdict);
  const score = reportedScore(grade, verdict.exam.blueprint);
  return (
    <ResultPage kit={launch.loaded.kit} subject={launch.loaded.subject} verdict={verdict}>
      <p role="status" data-reported={reported}>
        {t(reported ? 'exam.lms.reported' : 'exam.lms.notReported')}
      </p>
      {!reported && (
        <button type="button" class="button" data-retry onClick={() => launch.report()}>
          {t('exam.lms.retry')}
        </button>
      )}
      {score !== grade.score && <p data-capped>{t('exam.lms.capped', { score })}</p>}
      {result ? <ResultFile result={result} /> : <p data-summarised>{t('exam.lms.summarised')}</p>}
    </ResultPage>
  );
}

export function LmsScreen({ launch, store }: { launch: Launch; store: RoundStore }): VNode {
  const [error] = useErrorBoundary(() => launch.leave()) as [unknown, () => void];
  const [stage, setStage] = useState(launch.stage);
  useLayoutEffect(() => {
    launch.onChange = setStage;
  }, [launch]);
  if (error) return <LmsTrouble error={error} />;
  switch (stage.name) {
    case 'cover':
      return <Cover {...launch.loaded} sitting="lms" candidate={launch.lms.candidate} onBegin={() => launch.begin()} />;
    case 'table': {
      const { run, saving } = stage;
      const leaving = (stay: () => void): VNode => (
        <LeaveChoices
          onStay={stay}
          onAbandon={() => run.end('abandoned')}
          onPause={() => {
            stay();
            launch.pause();
          }}
        />
      );
      return <ExamTable {...{ run, store, saving, leaving }} kit={launch.loaded.kit} />;
    }
    case 'result':
      return <Reported launch={launch} stage={stage} />;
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
