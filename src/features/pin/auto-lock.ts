import { watchOtherTabs } from '../../storage/other-tabs';
import { relockToken } from './relock';
import { isIdle, readClocks } from './time-limits';

const TOUCHES = ['pointerdown', 'keydown', 'input', 'wheel'] as const;
const CHECK_EVERY_MS = 1000;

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
