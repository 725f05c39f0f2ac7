import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Refusal } from '../engine/input-error';
import { useAddress } from '../ui/address';
import '../ui/base.css';
import { Home } from '../features/home/home';
import { Loading, Trouble } from '../ui/trouble';
import { routeTo, type ScreenProps } from './routes';
import { useLoaded } from '../ui/use-loaded';

function LazyScreen({ load, ...props }: ScreenProps & { load: () => Promise<ComponentType<ScreenProps>> }): VNode {
  const screen = useLoaded(load, [load]);
  if (screen.status === 'loading') return <Loading />;
  if (screen.status === 'failed') return <Trouble error={screen.error} />;
  return <screen.value {...props} />;
}

function Screen(props: ScreenProps): VNode {
  const [error] = useErrorBoundary() as [unknown, () => void];
  if (error) return <Trouble error={error} />;
  const load = routeTo(props.address);
  if (load === undefined) return <Trouble error={new Refusal('noScreen')} />;
  return load ? <LazyScreen load={load} {...props} /> : <Home {...props} />;
}

export function App(stores: Omit<ScreenProps, 'address'>): VNode {
  const address = useAddress();
  return <Screen key={address.visit} address={address} {...stores} />;
}
