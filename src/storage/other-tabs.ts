/** A tab that was frozen, or kept for the Back button, may have missed `storage`, so its return counts too. */
const CHANGE_EVENTS = ['storage', 'pageshow', 'visibilitychange', 'resume'] as const;

/** Calls the watcher whenever another tab may have changed what the device keeps. Gives the way to stop. */
export function watchOtherTabs(watcher: () => void): () => void {
  for (const name of CHANGE_EVENTS) addEventListener(name, watcher, true);
  return () => {
    for (const name of CHANGE_EVENTS) removeEventListener(name, watcher, true);
  };
}
