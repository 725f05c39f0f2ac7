import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_EXAM_NAME_LENGTH } from '../../../certify/exam/exam';
import { t } from '../../../i18n';
import { ResultFileButtons } from '../result/result-file';
import { Cover } from '../shared/cover';
import { ExamPanel } from '../shared/exam-page';
import type { Launch } from './exam-launch';

function FormerName({ launch }: { launch: Launch }): VNode {
  const [wrong, setWrong] = useState(false);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = new FormData(event.currentTarget as HTMLFormElement).get('former') as string;
    setWrong(!launch.resumeAs(name.trim()));
  };
  return (
    <form class="sitting-panel" onSubmit={submit}>
      <p>{t('exam.lms.former.about')}</p>
      <div class="lms-former">
        <label class="field">
          <b>{t('exam.lms.former.name')}</b>
          <input name="former" required maxLength={MAX_EXAM_NAME_LENGTH} autocomplete="off" autocapitalize="off" />
        </label>
        <button class="button" data-resume>
          {t('exam.lms.former.resume')}
        </button>
      </div>
      {wrong && (
        <p class="notice" role="alert">
          {t('exam.lms.former.wrong')}
        </p>
      )}
    </form>
  );
}

function Notices({ launch }: { launch: Launch }): VNode | null {
  const { plan } = launch;
  if (plan.kind === 'uncounted')
    return (
      <p class="notice" data-uncounted={plan.why}>
        {t(`exam.lms.why.${plan.why}`)}
      </p>
    );
  if (plan.kind !== 'new') return null;
  const { misfit, unreportedPass } = plan;
  return (
    <>
      {misfit && (
        <p class="notice" data-misfit={misfit}>
          {t(misfit === 'damaged' ? 'exam.lms.damaged' : 'exam.lms.changed')}
        </p>
      )}
      {misfit === 'changedOrRenamed' && <FormerName launch={launch} />}
      {unreportedPass && (
        <ExamPanel title={t('exam.lms.stray.title')}>
          <p data-stray>{t('exam.lms.stray.about')}</p>
          <ResultFileButtons result={unreportedPass} />
        </ExamPanel>
      )}
    </>
  );
}

/** The cover page, with notices about the record that the LMS already has. */
export function LmsCover({ launch }: { launch: Launch }): VNode {
  return (
    <Cover
      {...launch.loaded}
      sitting={launch.writes ? 'lms' : 'mock'}
      unsaved={!launch.writes}
      candidate={launch.lms.candidate}
      top={<Notices launch={launch} />}
      onBegin={() => launch.begin()}
    />
  );
}
