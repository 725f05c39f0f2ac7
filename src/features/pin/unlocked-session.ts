import { signal } from '@preact/signals-core';
import { relockEveryTab, watchForAutoLock } from './auto-lock';

/** Whether the PIN has been given and the session has not locked since. It is global, as each page is mounted anew. */
export const isUnlocked = signal(false);
let stopWatching: (() => void) | null = null;

function currentScreen(): string | undefined {
  return location.hash.split('/')[1];
}

function closeSession(): void {
  stopWatching?.();
  stopWatching = null;
  // A note is saved when its field loses the focus.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  isUnlocked.value = false;
}

/** Unlocks the current screen and its pages while the supervisor stays there. Leaving it locks their other tabs too. */
export function openSession(): void {
  stopWatching?.();
  const opened = currentScreen();
  const onMove = (): void => {
    if (currentScreen() === opened) return;
    relockEveryTab();
    closeSession();
  };
  const stopAutoLock = watchForAutoLock(closeSession);
  addEventListener('popstate', onMove);
  stopWatching = (): void => {
    stopAutoLock();
    removeEventListener('popstate', onMove);
  };
  isUnlocked.value = true;
}
