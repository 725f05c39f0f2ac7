import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../engine/input-error';
import { backupDue } from '../../storage/backup/due';
import { certifyStore } from '../../storage/certify-store';
import { database } from '../../storage/device';
import { addWords } from '../../i18n';
import { houses as houseWords } from '../houses/words/en/houses';
import { openSession, useSession } from '../pin/session';
import { navigate, urlOfPath } from '../../ui/address';
import { askToPersist } from '../../storage/persistence';
import '../exam/names.css';
import '../exam/words';
import '../houses/houses.css';
import '../learn/page.css';
import { Loading, ErrorPage } from '../../ui/error-page';
import type { ScreenProps } from '../../app/routes';
import { useLoaded } from '../../ui/use-loaded';
import { AboutPage } from './about-page';
import { ClassPage } from './class/class-page';
import { collectSittings } from './collect';
import { EditPage } from './exams/edit-page';
import { ExamsPage } from './exams/exams-page';
import { GivePage } from './exams/give-page';
import { PinForm } from '../pin/pin';
import { ResultPage } from './results/result-page';
import { ResultsPage } from './results/results-page';
import { WatchPage } from './results/watch-page';
import { ImportPage } from './roster/import-page';
import { PersonPage } from './roster/person-page';
import { RosterPage } from './roster/roster-page';
import './supervisor.css';
import './words';

// The QR code and the question before deleting are the house screens' own.
addWords('houses', houseWords, 'features/houses/houses');

function Pages(props: ScreenProps): VNode {
  const [, page = 'roster', id, second] = props.address.path;
  const [loads, setLoads] = useState(0);
  useLayoutEffect(() => certifyStore.watch((inRegister) => inRegister && setLoads((count) => count + 1)), []);
  const register = useLoaded(async () => {
    // An attempt that cannot be filed now stays where it is, and must not keep the records shut.
    await collectSittings().catch(() => undefined);
    const found = await certifyStore.register();
    // A result may be the only copy, so the browser is asked not to clear it when space runs short.
    if (found.summaries.length > 0) void askToPersist();
    return { ...found, backupDue: Boolean(await backupDue(database)) };
  }, [loads]);
  if (register.status === 'loading') return <Loading />;
  if (register.status === 'failed') return <ErrorPage error={register.error} />;
  const data = register.value;
  switch (page) {
    case 'roster':
      return <RosterPage data={data} />;
    case 'import':
      return <ImportPage data={data} />;
    case 'person':
      return <PersonPage data={data} id={id} />;
    case 'exams':
      return <ExamsPage data={data} />;
    case 'exam':
      return <EditPage data={data} id={id} houses={props.houses} />;
    case 'give':
      return <GivePage data={data} examId={id} personId={second} />;
    case 'results':
      return <ResultsPage data={data} />;
    case 'result':
      return <ResultPage data={data} id={id ?? ''} />;
    case 'watch':
      return <WatchPage {...props} />;
    case 'class':
      return <ClassPage data={data} />;
    case 'about':
      return <AboutPage data={data} />;
    default:
      return <ErrorPage error={new InputError('noScreen')} />;
  }
}

/** `#/supervisor/<page>/…`, behind the PIN. */
export function SupervisorScreen(props: ScreenProps): VNode {
  if (useSession()) return <Pages {...props} />;
  return (
    <main class="pin-page">
      <PinForm onDone={openSession} onCancel={() => navigate(urlOfPath())} />
    </main>
  );
}
