import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameUi } from '../../game-api/game-ui';
import type { ScreenProps } from '../../game-api/screen';
import { listAttempts, removeAttempt } from '../../storage/attempts/attempt-store';
import { backupDue } from '../../storage/backup/reminder';
import { askToPersist } from '../../storage/browser/persistence';
import { database } from '../../storage/device';
import { certifyStore } from '../../storage/supervisor/certify-store';
import { navigate, urlOfPath } from '../../ui/address';
import { ErrorPage, Loading } from '../../ui/error-page';
import { Router, type Routes } from '../../ui/router';
import { useLoaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { PinForm } from '../pin/forms/pin-form';
import { isUnlocked, openSession } from '../pin/unlocked-session';
import { AboutPage } from './about-page';
import { ClassPage } from './class-page';
import { RECORD_PAGES, type RecordPageProps } from './record-pages';
import { ReplayPage } from './results/replay-page';

const SOURCE = { records: certifyStore, root: 'supervisor' } as const;

const PAGES: Routes<RecordPageProps> = { ...RECORD_PAGES, watch: ReplayPage, class: ClassPage, about: AboutPage };

/** Files the supervised attempts that ended but were never filed, such as one that was paused and never resumed. */
async function fileEndedSittings(games: readonly GameUi[]): Promise<void> {
  if (!(await listAttempts()).some(({ attempt }) => attempt.sitting === 'supervised')) return;
  const { listSittingsClosingStale } = await import('../exam/attempts/open-sitting');
  for (const { id, result, person } of await listSittingsClosingStale(games)) {
    if (result?.sitting !== 'supervised') continue;
    await certifyStore.file(result, { arrived: 'here', person });
    await removeAttempt(id);
  }
}

function Pages(props: ScreenProps): VNode {
  const [, page = 'roster', id, second] = props.address.path;
  const [loads, setLoads] = useState(0);
  useLayoutEffect(() => certifyStore.watch((inRegister) => inRegister && setLoads((count) => count + 1)), []);
  const register = useLoaded(async () => {
    // An attempt that cannot be filed now stays where it is. It must not stop the records from opening.
    await fileEndedSittings(props.games).catch(() => undefined);
    const found = await certifyStore.lists();
    // A result may be the only copy, so the browser is asked not to clear it when space runs short.
    if (found.summaries.length > 0) void askToPersist();
    return { ...found, ...SOURCE, games: props.games, backupDue: Boolean(await backupDue(database)) };
  }, [loads]);
  if (register.status === 'loading') return <Loading />;
  if (register.status === 'failed') return <ErrorPage error={register.error} />;
  return <Router routes={PAGES} name={page} props={{ ...props, data: register.value, id, second }} />;
}

/** `#/supervisor/<page>/…`, behind the PIN. */
export function SupervisorScreen(props: ScreenProps): VNode {
  if (useSignalValue(isUnlocked)) return <Pages {...props} />;
  return (
    <main class="pin-page">
      <PinForm onDone={openSession} onCancel={() => navigate(urlOfPath())} />
    </main>
  );
}
