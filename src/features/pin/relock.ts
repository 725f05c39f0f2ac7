import { readLocal, writeLocal } from '../../storage/local-storage';
import { freshId } from '../../storage/fresh-id';

const NAME = 'relocked';

/** A PIN that was given holds only while this stays the same. So even a tab that slept through a whole exam locks. */
export function relockMark(): string | null {
  return readLocal(NAME);
}

/** Makes every tab ask for the PIN again. */
export function relockEveryTab(): void {
  writeLocal(NAME, freshId());
}
