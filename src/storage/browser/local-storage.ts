const PREFIX = 'dragon-head.';

/** Holds values for this visit when the browser will not store them. */
const inMemory = new Map<string, string>();

/** A preference that everyone on this device shares. */
export function readLocal(name: string): string | null {
  try {
    return inMemory.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** False if it will last only until the page closes. */
export function writeLocal(name: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, value);
    inMemory.delete(name);
    return true;
  } catch {
    inMemory.set(name, value);
    return false;
  }
}

export function localKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...inMemory.keys(), ...ours.map((key) => key.slice(PREFIX.length))])];
  } catch {
    return [...inMemory.keys()];
  }
}

export function removeLocal(unwanted: (name: string) => boolean): void {
  for (const name of localKeys().filter(unwanted)) {
    inMemory.delete(name);
    try {
      localStorage.removeItem(PREFIX + name);
    } catch {
      // Without local storage, there is nothing to remove.
    }
  }
}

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
