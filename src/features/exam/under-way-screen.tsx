import type { VNode } from 'preact';
import { t } from '../../i18n';
import { ExamPage } from './shared/exam-page';
import '../pin/words/en/pin';

/** What every other tab shows once a supervised exam has started. */
export function UnderWayScreen(): VNode {
  return (
    <ExamPage name="under-way" title={t('access.underWay.title')}>
      <p>{t('access.underWay.about')}</p>
      <div class="buttons">
        <button type="button" class="button" data-go-on onClick={() => location.reload()}>
          {t('access.underWay.here')}
        </button>
      </div>
    </ExamPage>
  );
}
