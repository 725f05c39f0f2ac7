import { signal } from '@preact/signals';
import { relockEveryTab, watchForAutoLock } from './auto-lock';

/** Whether the PIN has been given, and still holds. Each page is mounted afresh, so no component can keep this. */
export const isUnlocked = signal(false);
let stopWatching: (() => void) | null = null;

function currentScreen(): string | undefined {
  return location.hash.split('/')[1];
}

function closeSession(): void {
  stopWatching?.();
  stopWatching = null;
  // A note is saved on leaving its field.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  isUnlocked.value = false;
}

/** Lets the PIN hold for this part of the app, while the supervisor stays. Leaving it locks their other tabs too. */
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
