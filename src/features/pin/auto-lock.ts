import { freshId } from '../../storage/fresh-id';
import { readLocal, writeLocal } from '../../storage/local-storage';
import { watchOtherTabs } from '../../storage/other-tabs';
import { isIdle, readClocks } from './time-limits';

const TOUCHES = ['pointerdown', 'keydown', 'input', 'wheel'] as const;
const CHECK_EVERY_MS = 1000;
const STORAGE_KEY = 'relocked';

/** A PIN that was given holds only while this stays the same. So even a tab that slept through a whole exam locks. */
function relockToken(): string | null {
  return readLocal(STORAGE_KEY);
}

/** Makes every tab ask for the PIN again. */
export function relockEveryTab(): void {
  writeLocal(STORAGE_KEY, freshId());
}

/**
 * Calls `onGone` once whoever has just proved themselves may no longer be the one at the tablet: the page has lain
 * idle, or is being left, or every tab has been locked. Gives the way to stop.
 */
export function watchForAutoLock(onLock: () => void): () => void {
  const token = relockToken();
  let touched = readClocks();
  const shouldLock = (): boolean => isIdle(touched, readClocks()) || relockToken() !== token;
  const check = (): void => {
    if (shouldLock()) onLock();
  };
  // After a sleep, a stranger's first touch may come before the timer does.
  const touch = (): void => {
    if (shouldLock()) onLock();
    else touched = readClocks();
  };
  const listeners = new AbortController();
  const options = { capture: true, passive: true, signal: listeners.signal };
  for (const name of TOUCHES) addEventListener(name, touch, options);
  addEventListener('pagehide', onLock, options);
  const timer = setInterval(check, CHECK_EVERY_MS);
  const stopWatching = watchOtherTabs(check);
  return () => {
    listeners.abort();
    clearInterval(timer);
    stopWatching();
  };
}
