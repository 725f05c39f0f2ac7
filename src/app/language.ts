import { currentLanguage, t } from '../i18n';
import { pickLanguage } from '../i18n/languages';
import { readLocal } from '../storage/browser/local-storage';

/** Takes the language from the address, or else from the settings, or else from the browser. */
export async function startLanguage(): Promise<void> {
  const asked = new URLSearchParams(location.search).get('lang');
  const language = pickLanguage([asked, readLocal('language'), ...navigator.languages]);
  if (language !== 'en') {
    // If the translation fails to load, the app opens in English.
    await import('./translation').then((module) => module.loadTranslation(language)).catch(() => undefined);
  }
  document.documentElement.lang = currentLanguage();
  document.title = t('name');
}
