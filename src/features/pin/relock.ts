import { readLocal, writeLocal } from '../../storage/local-storage';
import { freshId } from '../../storage/fresh-id';

const STORAGE_KEY = 'relocked';

/** A PIN that was given holds only while this stays the same. So even a tab that slept through a whole exam locks. */
export function relockToken(): string | null {
  return readLocal(STORAGE_KEY);
}

/** Makes every tab ask for the PIN again. */
export function relockEveryTab(): void {
  writeLocal(STORAGE_KEY, freshId());
}
