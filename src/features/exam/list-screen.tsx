import type { VNode } from 'preact';
import type { ScreenProps } from '../../game-api/screen';
import { t } from '../../i18n';
import { countDamagedAttempts } from '../../storage/attempts/attempt-store';
import { ErrorPage, Loading } from '../../ui/error-page';
import { HomeButton } from '../../ui/home-button';
import { PathButton } from '../../ui/path-button';
import { useLoaded } from '../../ui/use-loaded';
import { listSittingsClosingStale } from './attempts/open-sitting';
import { ExamPage } from './shared/exam-page';
import { SittingList } from './sitting-list';
import './name-fonts.css';
import './words/en/exam';
import './words/en/errors';

/** `#/exams`. */
export function ExamListScreen({ games }: ScreenProps): VNode {
  const records = useLoaded(() => listSittingsClosingStale(games), []);
  const damaged = useLoaded(countDamagedAttempts, []);
  if (records.status === 'loading') return <Loading />;
  if (records.status === 'failed') return <ErrorPage error={records.error} />;
  return (
    <ExamPage name="list" title={t('place.exams.name')} corner={<HomeButton />}>
      {records.value.length > 0 ? <SittingList records={records.value} /> : <p>{t('exam.list.empty')}</p>}
      {damaged.status === 'ready' && damaged.value > 0 && (
        <p class="notice" data-damaged>
          {t('exam.list.damaged', { number: damaged.value })}
        </p>
      )}
      <div class="buttons">
        <PathButton path={['open']}>{t('place.open.name')}</PathButton>
      </div>
    </ExamPage>
  );
}
