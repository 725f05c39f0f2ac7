import { readPreference, writePreference } from './preferences';

/** Whether the current learner has casino tables in English, and not in the language that they read. */
export function readTableInEnglish(): boolean {
  return readPreference('table-language') !== 'own';
}

export function writeTableInEnglish(inEnglish: boolean): void {
  writePreference('table-language', inEnglish ? 'en' : 'own');
}

/** Whether the current learner wants the table's words spoken. The sound switch silences them too. */
export function readVoicesOn(): boolean {
  return readPreference('voices') !== 'false';
}

export function writeVoicesOn(on: boolean): void {
  writePreference('voices', String(on));
}
