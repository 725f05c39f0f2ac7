import { currentLanguage } from '../../../i18n';
import { pickLanguage, type Language } from '../../../i18n/languages';
import { readLocal, writeLocal } from '../../../storage/browser/local-storage';
import {
  currentLearner,
  readAllPreferences,
  readPreference,
  removePreference,
  switchLearner,
  transferPreferences,
  writePreference,
  writePreferences,
} from '../../../storage/browser/preferences';
import { randomId } from '../../../storage/browser/random-id';
import { database, learners } from '../../../storage/device';
import { eraseLearner, mergeTwoLearners } from '../../../storage/learners/combine-and-erase';

// The current learner's language is stored as the device's. It is saved as their own when another learner is picked.

/** Stores the learner's language before it was last changed, and how many records they had then. */
const PREVIOUS_LANGUAGE_KEY = 'language-before';

/** Ignores `?lang=` in the address, because that is not the learner's own choice. */
function chosenLanguage(): string {
  return readLocal('language') ?? pickLanguage(navigator.languages);
}

/** The language in which the current learner last practised, if it has been changed since. */
async function previousLanguage(): Promise<string | undefined> {
  const [language, records] = readPreference(PREVIOUS_LANGUAGE_KEY)?.split(' ') ?? [];
  const count = await learners.countRecords(currentLearner()).catch(() => 0);
  return Number(records) === count ? language : undefined;
}

export async function chooseLanguage(language: Language): Promise<void> {
  const before = (await previousLanguage()) ?? chosenLanguage();
  writePreference(PREVIOUS_LANGUAGE_KEY, `${before} ${await learners.countRecords(currentLearner()).catch(() => 0)}`);
  changeLanguage(language);
}

function makeCurrent(id: string): void {
  switchLearner(id);
  const language = pickLanguage([readPreference('language'), currentLanguage()]);
  if (language !== currentLanguage() || language !== chosenLanguage()) changeLanguage(language);
}

/** Switches learner. Each learner gets back the language that they last used, which may reload the page. */
export function pickLearner(id: string, beforeReload: () => void, language = chosenLanguage()): void {
  writePreference('language', language);
  removePreference(PREVIOUS_LANGUAGE_KEY);
  beforeReload();
  makeCurrent(id);
}

/**
 * A new learner often changes the language first, to read the page. That change must not apply to the previous learner.
 */
export async function addLearner(name: string, beforeReload: () => void): Promise<void> {
  const id = randomId();
  await learners.name(id, name);
  pickLearner(id, beforeReload, await previousLanguage());
}

/** Switches learner, and waits for `settle` before their language can reload the page. */
export async function becomeLearner(
  id: string,
  language: Language | undefined,
  settle: () => Promise<void>,
): Promise<void> {
  writePreference('language', chosenLanguage());
  switchLearner(id);
  if (language) writePreference('language', language);
  await settle();
  makeCurrent(id);
}

export async function deleteLearner(id: string, successor?: string): Promise<void> {
  await eraseLearner(database, id);
  writePreferences(transferPreferences(readAllPreferences(), id, null));
  if (id === currentLearner()) makeCurrent(successor ?? (await learners.list())[0]?.id ?? randomId());
}

export async function mergeLearner(id: string, into: string): Promise<void> {
  await mergeTwoLearners(database, id, into);
  writePreferences(transferPreferences(readAllPreferences(), id, into));
  if (id === currentLearner()) makeCurrent(into);
}

/** Reloads, so that nothing written or painted in the old language stays. */
function changeLanguage(language: Language): void {
  const url = new URL(location.href);
  if (writeLocal('language', language)) url.searchParams.delete('lang');
  else url.searchParams.set('lang', language);
  history.replaceState(null, '', url);
  location.reload();
}
