import { recallOnDevice, rememberOnDevice } from '../local-storage';

/** When a backup was last handed to the browser to save. */
export function lastBackup(): number | null {
  return Number(recallOnDevice('backed-up')) || null;
}

export function noteBackup(time: number): void {
  rememberOnDevice('backed-up', String(time));
}
