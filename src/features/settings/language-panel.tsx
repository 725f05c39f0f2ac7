import type { VNode } from 'preact';
import { currentLanguage, t } from '../../i18n';
import { addFonts } from '../../i18n/fonts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/languages';
import { DevicePanel } from './shared/device-page';
import { chooseLanguage } from './learners/learner-actions';

// A device may have no font of its own for another language's name.
for (const language of LANGUAGES) addFonts(language, `Script ${language}`);

export function LanguagePanel(): VNode {
  return (
    <DevicePanel title={t('settings.language.title')}>
      <div class="buttons">
        {LANGUAGES.map((language) => (
          <button
            key={language}
            type="button"
            class={language === currentLanguage() ? 'button primary' : 'button'}
            style={{ fontFamily: `'Atkinson Hyperlegible Next', 'Script ${language}', sans-serif` }}
            lang={language}
            aria-pressed={language === currentLanguage()}
            onClick={() => void chooseLanguage(language)}
          >
            {LANGUAGE_NAMES[language]}
          </button>
        ))}
      </div>
      <p class="quiet">{t('device.translated')}</p>
    </DevicePanel>
  );
}
