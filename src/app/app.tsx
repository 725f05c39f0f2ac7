import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { ScreenProps } from '../game-api/screen';
import { useAddress } from '../ui/address';
import { ErrorPage } from '../ui/error-page';
import { Router } from '../ui/router';
import { screenName, SCREENS } from './routes';

function Screen(props: ScreenProps): VNode {
  const [error] = useErrorBoundary() as [unknown, () => void];
  if (error) return <ErrorPage error={error} />;
  return <Router routes={SCREENS} name={screenName(props.address)} props={props} />;
}

export function App(given: Omit<ScreenProps, 'address'>): VNode {
  const address = useAddress();
  return <Screen key={address.visit} address={address} {...given} />;
}
