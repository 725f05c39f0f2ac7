import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { InputError } from '../engine/input-error';
import { useAddress } from '../ui/address';
import '../ui/base.css';
import { Home } from '../features/home/home';
import { Loading, ErrorPage } from '../ui/error-page';
import { routeTo, type ScreenProps } from './routes';
import { useLoaded } from '../ui/use-loaded';

function LazyScreen({ load, ...props }: ScreenProps & { load: () => Promise<ComponentType<ScreenProps>> }): VNode {
  const screen = useLoaded(load, [load]);
  if (screen.status === 'loading') return <Loading />;
  if (screen.status === 'failed') return <ErrorPage error={screen.error} />;
  return <screen.value {...props} />;
}

function Screen(props: ScreenProps): VNode {
  const [error] = useErrorBoundary() as [unknown, () => void];
  if (error) return <ErrorPage error={error} />;
  const load = routeTo(props.address);
  if (load === undefined) return <ErrorPage error={new InputError('noScreen')} />;
  return load ? <LazyScreen load={load} {...props} /> : <Home {...props} />;
}

export function App(stores: Omit<ScreenProps, 'address'>): VNode {
  const address = useAddress();
  return <Screen key={address.visit} address={address} {...stores} />;
}
