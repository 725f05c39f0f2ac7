import { useLayoutEffect, useState } from 'preact/hooks';
import { watchPresence } from './presence';
import { relockEveryTab } from './relock';

const watchers = new Set<(open: boolean) => void>();
/** Set while the PIN holds. Each page is mounted afresh, so no component can hold this. */
let stopWatching: (() => void) | null = null;

function place(): string | undefined {
  return location.hash.split('/')[1];
}

function closeSession(): void {
  stopWatching?.();
  stopWatching = null;
  // A note is saved on leaving its field.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  for (const watcher of watchers) watcher(false);
}

/** Lets the PIN hold for this part of the app, while the supervisor stays. Leaving it locks their other tabs too. */
export function openSession(): void {
  stopWatching?.();
  const opened = place();
  const onMove = (): void => {
    if (place() === opened) return;
    relockEveryTab();
    closeSession();
  };
  const stopPresence = watchPresence(closeSession);
  addEventListener('popstate', onMove);
  stopWatching = (): void => {
    stopPresence();
    removeEventListener('popstate', onMove);
  };
  for (const watcher of watchers) watcher(true);
}

/** Whether the PIN has been given, and still holds. */
export function useSession(): boolean {
  const [open, setOpen] = useState(stopWatching !== null);
  useLayoutEffect(() => {
    watchers.add(setOpen);
    return () => void watchers.delete(setOpen);
  }, []);
  return open;
}
