import { watchOtherTabs } from '../../storage/other-tabs';
import { relockMark } from './relock';
import { isIdle, thisMoment } from './time-limits';

const TOUCHES = ['pointerdown', 'keydown', 'input', 'wheel'] as const;
const CHECK_EVERY_MS = 1000;

/**
 * Calls `onGone` once whoever has just proved themselves may no longer be the one at the tablet: the page has lain
 * idle, or is being left, or every tab has been locked. Gives the way to stop.
 */
export function watchPresence(onGone: () => void): () => void {
  const mark = relockMark();
  let touched = thisMoment();
  const isGone = (): boolean => isIdle(touched, thisMoment()) || relockMark() !== mark;
  const check = (): void => {
    if (isGone()) onGone();
  };
  // After a sleep, a stranger's first touch may come before the timer does.
  const touch = (): void => {
    if (isGone()) onGone();
    else touched = thisMoment();
  };
  const listeners = new AbortController();
  const options = { capture: true, passive: true, signal: listeners.signal };
  for (const name of TOUCHES) addEventListener(name, touch, options);
  addEventListener('pagehide', onGone, options);
  const timer = setInterval(check, CHECK_EVERY_MS);
  const stopWatching = watchOtherTabs(check);
  return () => {
    listeners.abort();
    clearInterval(timer);
    stopWatching();
  };
}
