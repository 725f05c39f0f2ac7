import i18next from 'i18next';

/** Runs `work` with every sentence in English, whatever the app's language. The English is always loaded. */
export function inEnglish<T>(work: () => T): T {
  const { language } = i18next;
  // With nothing to fetch, the change is made before the call returns.
  void i18next.changeLanguage('en');
  try {
    return work();
  } finally {
    void i18next.changeLanguage(language);
  }
}
