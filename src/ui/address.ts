import { useLayoutEffect, useState } from 'preact/hooks';

/** The app's current address. The path is in the hash, so that any static host can serve the app from any folder. */
export interface Address {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Differs on every navigation, even to the same address. */
  readonly visit: number;
}

/** These belong to the device, not to a round, so they stay in the address from one screen to the next. */
const DEVICE_PARAMETERS: readonly string[] = ['renderer', 'animate', 'lang'];

let visits = 0;

function current(): Address {
  const path = location.hash.replace(/^#/, '').split('/').filter(Boolean);
  return { path, query: new URLSearchParams(location.search), visit: visits++ };
}

export function useAddress(): Address {
  const [address, setAddress] = useState(current);
  // A plain effect would run a frame later, and miss a change of address meanwhile.
  useLayoutEffect(() => {
    const update = (): void => setAddress(current());
    addEventListener('popstate', update);
    return () => removeEventListener('popstate', update);
  }, []);
  return address;
}

/** A URL in this app. It keeps the current device parameters. */
export function urlOf(search: string, hash: string): string {
  const query = new URLSearchParams(search);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (DEVICE_PARAMETERS.includes(name)) query.set(name, value);
  }
  const text = query.toString();
  return `${location.pathname}${text && `?${text}`}${hash}`;
}

export function urlOfPath(...path: readonly string[]): string {
  return urlOf('', path.length > 0 ? `#/${path.join('/')}` : '');
}

/** With `replace`, the browser's Back skips the screen that is being left. */
export function navigate(url: string, how: 'push' | 'replace' = 'push'): void {
  history[`${how}State`](null, '', url);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

/** Changes the URL, and so what a reload opens, without changing the screen. */
export function replaceUrl(url: string): void {
  history.replaceState(null, '', url);
}
