import { useLayoutEffect, useState } from 'preact/hooks';
import { GAMES } from '../app/games';
import { DISPLAY_NAMES, formatLink, type Link } from '../play/link';

/** Where the app is. The path lives in the hash, so that any static host serves it from any folder. */
export interface Address {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Differs on every navigation, even to the same address. */
  readonly visit: number;
}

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

function withDisplay(search: string, hash: string): string {
  const query = new URLSearchParams(search);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (DISPLAY_NAMES.includes(name)) query.set(name, value);
  }
  const text = query.toString();
  return `${location.pathname}${text && `?${text}`}${hash}`;
}

export function urlOfPath(...path: readonly string[]): string {
  return withDisplay('', path.length > 0 ? `#/${path.join('/')}` : '');
}

/** A skill's drill in a given game and house, whichever the learner has chosen. It leads back to `sitting`. */
export function urlOfDrill(skill: string, from: Record<'game' | 'house' | 'sitting', string>): string {
  return withDisplay(new URLSearchParams(from).toString(), `#/drill/skill/${skill}`);
}

export function urlOfRound(link: Link): string {
  return withDisplay(formatLink(link, GAMES), '');
}

/** The whole address of a round, to give to someone else. */
export function sharedUrl(link: Link): string {
  return `${location.origin}${location.pathname}?${formatLink(link, GAMES)}`;
}

/** With `replace`, the browser's Back skips the screen that is being left. */
export function navigate(url: string, how: 'push' | 'replace' = 'push'): void {
  history[`${how}State`](null, '', url);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

/** Changes what a reload would open, and leaves the screen as it is. */
export function replaceUrl(url: string): void {
  history.replaceState(null, '', url);
}
