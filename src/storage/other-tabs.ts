/**
 * A tab that was frozen, or cached for the Back button, may have missed `storage`. So waking up counts as a change too.
 */
const CHANGE_EVENTS = ['storage', 'pageshow', 'visibilitychange', 'resume'] as const;

/** Calls `watcher` whenever another tab may have changed local storage. Returns a function that stops watching. */
export function watchOtherTabs(watcher: () => void): () => void {
  for (const name of CHANGE_EVENTS) addEventListener(name, watcher, true);
  return () => {
    for (const name of CHANGE_EVENTS) removeEventListener(name, watcher, true);
  };
}
