import { readLocal, watchOtherTabs, writeLocal } from '../../storage/browser/local-storage';
import { randomId } from '../../storage/browser/random-id';
import { isIdle, readClocks } from './time-limits';

const TOUCHES = ['pointerdown', 'keydown', 'input', 'wheel'] as const;
const CHECK_EVERY_MS = 1000;
const STORAGE_KEY = 'relocked';

/** A session stays unlocked only while this value is unchanged. So even a tab that slept through a whole exam locks. */
function relockToken(): string | null {
  return readLocal(STORAGE_KEY);
}

/** Makes every tab ask for the PIN again. */
export function relockEveryTab(): void {
  writeLocal(STORAGE_KEY, randomId());
}

/**
 * Calls `onLock` when the person who gave the PIN may have left: the page is idle or closing, or another tab has locked
 * them all. Returns a function that stops watching.
 */
export function watchForAutoLock(onLock: () => void): () => void {
  const token = relockToken();
  let touched = readClocks();
  const shouldLock = (): boolean => isIdle(touched, readClocks()) || relockToken() !== token;
  const check = (): void => {
    if (shouldLock()) onLock();
  };
  // After the device has slept, someone else's first touch may come before the timer fires.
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
