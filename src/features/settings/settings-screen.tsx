import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { currentLanguage, t } from '../../i18n';
import { addFonts } from '../../i18n/fonts';
import { LANGUAGE_NAMES, LANGUAGES } from '../../i18n/languages';
import { askToPersist } from '../../storage/browser/persistence';
import { readMuted, writeMuted } from '../../storage/browser/preferences';
import {
  ACCESSIBILITY_OPTIONS,
  isAccessibilityOn,
  setAccessibilityOption,
  type AccessibilityOption,
} from '../../ui/accessibility';
import { useLoaded } from '../../ui/use-loaded';
import { useSignalValue } from '../../ui/use-signal-value';
import { GuardedBackup } from './backup/guarded-backup';
import { chooseLanguage } from './learners/learner-actions';
import { offlineState } from './service-worker';
import { DevicePage, DevicePanel } from './shared/device-page';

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

function Switch({
  name,
  start,
  onChange,
}: {
  name: AccessibilityOption | 'sound';
  start: boolean;
  onChange: (on: boolean) => void;
}): VNode {
  const [on, setOn] = useState(start);
  const flip = (): void => {
    onChange(!on);
    setOn(!on);
  };
  return (
    <button type="button" class="device-switch" role="switch" aria-checked={on} data-setting={name} onClick={flip}>
      <span>
        <b>{t(`settings.switch.${name}.name`)}</b>
        <span class="quiet">{t(`settings.switch.${name}.about`)}</span>
      </span>
      <span class="device-state" aria-hidden="true">
        {t(on ? 'settings.on' : 'settings.off')}
      </span>
    </button>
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
  return (
    <DevicePage title={t('device.settings')}>
      <div class="device-column">
        <LanguagePanel />
        <DevicePanel key={restores} title={t('settings.comfort')}>
          {ACCESSIBILITY_OPTIONS.map((name) => (
            <Switch
              key={name}
              name={name}
              start={isAccessibilityOn(name)}
              onChange={(on) => setAccessibilityOption(name, on)}
            />
          ))}
          <Switch name="sound" start={!readMuted()} onChange={(on) => writeMuted(!on)} />
        </DevicePanel>
      </div>
      <div class="device-column">
        <GuardedBackup onRestored={() => setRestores((count) => count + 1)} />
        <OfflinePanel />
      </div>
    </DevicePage>
  );
}
