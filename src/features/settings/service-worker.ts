import { signal } from '@preact/signals-core';

/** `unavailable` is plain http, or a browser that refuses service workers. */
type OfflineState = 'unavailable' | 'fetching' | 'ready' | 'update';

const START_AFTER_MS = 1500;
const UPDATE_CHECK_MS = 60 * 60_000;

const supported = import.meta.env.PROD && 'serviceWorker' in navigator;
/** Every open page of this copy of the app holds a share of this lock, so that they can be counted. */
const PAGE_LOCK = `dragon-head.page ${new URL('.', location.href).pathname}`;

export const offlineState = signal<OfflineState>('unavailable');
let registration: ServiceWorkerRegistration | undefined;

function refreshState(): void {
  const { active, waiting, installing } = registration ?? {};
  if (active) offlineState.value = waiting ? 'update' : 'ready';
  else offlineState.value = waiting || installing ? 'fetching' : 'unavailable';
  // The same listener is never added twice.
  (installing ?? waiting)?.addEventListener('statechange', refreshState);
}

async function register(): Promise<void> {
  registration = await navigator.serviceWorker.register('./sw.js');
  registration.addEventListener('updatefound', refreshState);
  refreshState();
  // A school's tablet may not be reloaded for weeks, and its timers stop while it sleeps.
  const checkForUpdate = (): void => void registration?.update().catch(() => undefined);
  setInterval(checkForUpdate, UPDATE_CHECK_MS);
  document.addEventListener('visibilitychange', () => document.hidden || checkForUpdate());
}

/** Caches the whole app for offline use. It waits until the first screen has loaded, so as not to slow it down. */
export function prepareOffline(): void {
  if (!supported) return;
  offlineState.value = navigator.serviceWorker.controller ? 'ready' : 'fetching';
  navigator.locks.request(PAGE_LOCK, { mode: 'shared' }, () => new Promise(() => undefined)).catch(() => undefined);
  const timer = setInterval(() => {
    if (document.readyState !== 'complete' || document.querySelector('.loading')) return;
    clearInterval(timer);
    register().catch(() => (offlineState.value = 'unavailable'));
  }, START_AFTER_MS);
}

/**
 * Reloads into the new release. That deletes the old release's files, so it returns false and does nothing while
 * another tab is open: that tab may be in the middle of a round.
 */
export async function applyUpdate(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  if (held.filter(({ name }) => name === PAGE_LOCK).length > 1) return false;
  const waiting = registration?.waiting;
  waiting?.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting?.postMessage({ type: 'SKIP_WAITING' });
  return true;
}
