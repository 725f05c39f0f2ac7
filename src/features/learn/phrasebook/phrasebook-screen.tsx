import { InputError } from '../../../engine/input-error';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { useLoaded } from '../../../ui/use-loaded';
import { withStudy } from '../with-study';
import { ListeningPage } from './listening-page';
import { PhrasesPage } from './phrases-page';
import './phrasebook.css';

export const PhrasebookScreen = withStudy(({ study, path }) => {
  const loaded = useLoaded(() => study.learning.loadPhrasebook(study.house), [study]);
  const page = path.join('/');
  if (page !== '' && page !== 'listen') return <ErrorPage error={new InputError('noScreen')} />;
  if (loaded.status === 'failed') return <ErrorPage error={loaded.error} />;
  if (loaded.status === 'loading') return <Loading />;
  const Page = page === 'listen' ? ListeningPage : PhrasesPage;
  return <Page study={study} book={loaded.value} />;
});
