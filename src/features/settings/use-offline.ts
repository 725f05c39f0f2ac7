import { useLayoutEffect, useState } from 'preact/hooks';
import { watchOffline, type OfflineState } from './offline';

export function useOffline(): OfflineState {
  const [state, setState] = useState<OfflineState>('unavailable');
  useLayoutEffect(() => watchOffline(setState), []);
  return state;
}
