import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ScreenProps } from '../../../game-api/screen';
import { t } from '../../../i18n';
import { signInState } from '../../../school/access/account-routes';
import { ApiError } from '../../../school/api/route';
import { staffSession, type StaffSession } from '../../../school/api/session';
import { call } from '../../../storage/school/client';
import { navigate, urlOfPath } from '../../../ui/address';
import { ErrorPage, Loading } from '../../../ui/error-page';
import { useLoaded } from '../../../ui/use-loaded';
import { GatePage } from './gate-form';
import { ChoosePasswordPage, SetUpPage, SignInPage } from './gate-pages';
import '../words/en/errors';

interface SignInGateProps extends Pick<ScreenProps, 'address'> {
  readonly children: (staff: StaffSession, reload: () => Promise<void>) => VNode;
}

/** Every page asks again who is signed in. It is drawn with the last answer meanwhile, so that it does not flash. */
let lastSession: StaffSession | null = null;

async function readSession(isLink = false): Promise<StaffSession | null> {
  try {
    lastSession = isLink ? null : await call(staffSession);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    lastSession = null;
  }
  return lastSession;
}

function Outside({ path, onDone }: { path: readonly string[]; onDone: () => Promise<void> }): VNode {
  const [, page, token = ''] = path;
  const state = useLoaded(() => call(signInState), []);
  // Someone who keeps the link of the first start as a bookmark is taken to the school.
  const isSpent = page === 'setup' && state.status === 'ready' && state.value.isSetUp;
  useEffect(() => {
    if (isSpent) navigate(urlOfPath('school'), 'replace');
  }, [isSpent]);
  if (state.status === 'loading' || isSpent) return <Loading />;
  if (state.status === 'failed') return <ErrorPage error={state.error} />;
  const { schoolName, isSetUp } = state.value;
  if (page === 'setup') return <SetUpPage token={token} />;
  if (page === 'reset') return <ChoosePasswordPage {...{ schoolName, token }} />;
  if (isSetUp) return <SignInPage {...{ schoolName, onDone }} />;
  return <GatePage schoolName="" title={t('signIn.notSetUp.title')} about={t('signIn.notSetUp.about')} />;
}

/** Shows its children to staff who are signed in. To anyone else, and for a one-time link, it shows the way in. */
export function SignInGate({ address: { path }, children }: SignInGateProps): VNode {
  const isLink = path[1] === 'setup' || path[1] === 'reset';
  const first = useLoaded(() => readSession(isLink), []);
  const [latest, setLatest] = useState<StaffSession | null>();
  const reload = async (): Promise<void> => setLatest(await readSession());
  if (first.status === 'loading') return lastSession && !isLink ? children(lastSession, reload) : <Loading />;
  if (first.status === 'failed') return <ErrorPage error={first.error} />;
  const staff = latest === undefined ? first.value : latest;
  return staff ? children(staff, reload) : <Outside path={path} onDone={reload} />;
}
