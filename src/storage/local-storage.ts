const PREFIX = 'dragon-head.';

/** Holds the preferences for this visit where the browser refuses to keep them. */
const unkept = new Map<string, string>();

/** A preference that everyone on this device shares. */
export function readLocal(name: string): string | null {
  try {
    return unkept.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** False if it will last only until the page closes. */
export function writeLocal(name: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + name, value);
    unkept.delete(name);
    return true;
  } catch {
    unkept.set(name, value);
    return false;
  }
}

export function localKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...unkept.keys(), ...ours.map((key) => key.slice(PREFIX.length))])];
  } catch {
    return [...unkept.keys()];
  }
}

export function removeLocal(unwanted: (name: string) => boolean): void {
  for (const name of localKeys().filter(unwanted)) {
    unkept.delete(name);
    try {
      localStorage.removeItem(PREFIX + name);
    } catch {
      // A browser that keeps nothing has nothing to forget.
    }
  }
}
