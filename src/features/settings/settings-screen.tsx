import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentLanguage, t } from '../../i18n';
import { addFonts } from '../../i18n/fonts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/languages';
import { askToPersist } from '../../storage/browser/persistence';
import { readMuted, writeMuted } from '../../storage/browser/preferences';
import { ACCESSIBILITY_OPTIONS, isAccessibilityOn, setAccessibilityOption } from '../../ui/accessibility';
import { useLoaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { GuardedBackup } from './backup/guarded-backup';
import { chooseLanguage } from './learners/learner-actions';
import { offlineState } from './service-worker';
import { DevicePage, DevicePanel } from './shared/device-page';
import { Switch } from './switch';
import { TablePanel } from './table-panel';

// A device may have no font of its own for another language's name.
for (const language of LANGUAGES) addFonts(language, `Script ${language}`);

function LanguagePanel(): VNode {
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

/** Whether the app works offline, and whether the browser may clear its records. */
function OfflinePanel(): VNode {
  const offline = useSignalValue(offlineState);
  const persistent = useLoaded(askToPersist, []);
  const isPersistent = persistent.status === 'ready' && persistent.value;
  return (
    <DevicePanel title={t('settings.keeping.title')}>
      <p data-offline={offline}>{t(`settings.keeping.offline.${offline}`)}</p>
      <p class={isPersistent ? undefined : 'notice'} data-persistent={String(isPersistent)}>
        {t(isPersistent ? 'settings.keeping.persistent' : 'settings.keeping.evictable')}
      </p>
    </DevicePanel>
  );
}

export function SettingsScreen(): VNode {
  const [restores, setRestores] = useState(0);
  const [muted, setMuted] = useState(readMuted);
  const switchSound = (on: boolean): void => {
    writeMuted(!on);
    setMuted(!on);
  };
  const showRestored = (): void => {
    setMuted(readMuted());
    setRestores((count) => count + 1);
  };
  return (
    <DevicePage title={t('device.settings')}>
      <div class="device-column">
        <LanguagePanel />
        <TablePanel key={`table-${restores}`} muted={muted} />
        <DevicePanel key={restores} title={t('settings.comfort')}>
          {ACCESSIBILITY_OPTIONS.map((name) => (
            <Switch
              key={name}
              name={name}
              start={isAccessibilityOn(name)}
              onChange={(on) => setAccessibilityOption(name, on)}
            />
          ))}
          <Switch name="sound" start={!muted} onChange={switchSound} />
        </DevicePanel>
      </div>
      <div class="device-column">
        <GuardedBackup onRestored={showRestored} />
        <OfflinePanel />
      </div>
    </DevicePage>
  );
}
