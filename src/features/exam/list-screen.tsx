import type { VNode } from 'preact';
import { countDamagedSittings } from '../../storage/sitting-store';
import { t } from '../../i18n';
import { PathButton } from '../../ui/path-button';
import { Loading, ErrorPage } from '../../ui/error-page';
import { useLoaded } from '../../ui/use-loaded';
import { HomeButton } from './home-button';
import './names.css';
import { settledSittings } from './open-sitting';
import { ExamPage } from './page';
import { SittingList } from './sitting-list';
import './words';

/** `#/exams`. */
export function ListScreen(): VNode {
  const records = useLoaded(settledSittings, []);
  const damaged = useLoaded(countDamagedSittings, []);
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
