import { currentLanguage } from '../../../i18n';
import { pickLanguage, type Language } from '../../../i18n/languages';
import { handOverChoices, readChoices, writeChoices } from '../../../storage/choices';
import { currentLearner, switchLearner } from '../../../storage/current-learner';
import { database, learners } from '../../../storage/device';
import { freshId } from '../../../storage/fresh-id';
import { eraseLearner, mergeTwoLearners } from '../../../storage/learner-handover';
import { readLocal, writeLocal } from '../../../storage/local-storage';
import { readPreference, removePreference, writePreference } from '../../../storage/preferences';

// While someone is learning, their language is the device's. It is put by for them when another takes their place.

/** Their language before it was last changed, and how many records they had then. */
const PREVIOUS_LANGUAGE_KEY = 'language-before';

/** A language that only the address asks for is no one's choice. */
function chosenLanguage(): string {
  return readLocal('language') ?? pickLanguage(navigator.languages);
}

/** The language that the present learner had when they last did anything, if it has been changed since. */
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

/** Each learner comes back to the language that they left off in. `onward` runs before the page may load afresh. */
export function pickLearner(id: string, beforeReload: () => void, language = chosenLanguage()): void {
  writePreference('language', language);
  removePreference(PREVIOUS_LANGUAGE_KEY);
  beforeReload();
  makeCurrent(id);
}

/** A newcomer often changes the language first, in order to read the page. That change is theirs, and no one else's. */
export async function addLearner(name: string, beforeReload: () => void): Promise<void> {
  const id = freshId();
  await learners.name(id, name);
  pickLearner(id, beforeReload, await previousLanguage());
}

export async function deleteLearner(id: string): Promise<void> {
  await eraseLearner(database, id);
  writeChoices(handOverChoices(readChoices(), id, null));
  if (id === currentLearner()) makeCurrent((await learners.list())[0]?.id ?? freshId());
}

export async function mergeLearner(id: string, into: string): Promise<void> {
  await mergeTwoLearners(database, id, into);
  writeChoices(handOverChoices(readChoices(), id, into));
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
