import { readLocal, writeLocal } from '../local-storage';

/** When a backup was last handed to the browser to save. */
export function lastBackup(): number | null {
  return Number(readLocal('backed-up')) || null;
}

export function noteBackup(time: number): void {
  writeLocal('backed-up', String(time));
}
