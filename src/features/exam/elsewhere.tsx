import type { VNode } from 'preact';
import { t } from '../../i18n';
import { ExamPage } from './shared/exam-page';

/** Shown by a page that has lost its attempt to another. */
export function ExamOpenElsewhere(): VNode {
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
