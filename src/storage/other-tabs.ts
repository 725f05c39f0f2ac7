/** A tab that was frozen, or kept for the Back button, may have missed `storage`, so its return counts too. */
const NEWS = ['storage', 'pageshow', 'visibilitychange', 'resume'] as const;

/** Calls the watcher whenever another tab may have changed what the device keeps. Gives the way to stop. */
export function watchOtherTabs(watcher: () => void): () => void {
  for (const name of NEWS) addEventListener(name, watcher, true);
  return () => {
    for (const name of NEWS) removeEventListener(name, watcher, true);
  };
}
