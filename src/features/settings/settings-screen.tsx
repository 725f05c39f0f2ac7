import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t, tDynamic } from '../../i18n';
import { recallMuted, rememberMuted } from '../../storage/preferences';
import { COMFORTS, isOn, setComfort } from '../../ui/accessibility';
import { DevicePage, DevicePanel } from './shared/device-page';
import { GuardedBackup } from './backup/guarded-backup';
import { OfflinePanel } from './offline-panel';
import { LanguagePanel } from './language-panel';

function Switch({ name, start, onChange }: { name: string; start: boolean; onChange: (on: boolean) => void }): VNode {
  const [on, setOn] = useState(start);
  const flip = (): void => {
    onChange(!on);
    setOn(!on);
  };
  return (
    <button type="button" class="device-switch" role="switch" aria-checked={on} data-setting={name} onClick={flip}>
      <span>
        <b>{tDynamic(`settings.switch.${name}.name`)}</b>
        <span class="quiet">{tDynamic(`settings.switch.${name}.about`)}</span>
      </span>
      <span class="device-state" aria-hidden="true">
        {t(on ? 'settings.on' : 'settings.off')}
      </span>
    </button>
  );
}

export function SettingsScreen(): VNode {
  const [restores, setRestores] = useState(0);
  return (
    <DevicePage title={t('device.settings')}>
      <div class="device-column">
        <LanguagePanel />
        <DevicePanel key={restores} title={t('settings.comfort')}>
          {COMFORTS.map((name) => (
            <Switch key={name} name={name} start={isOn(name)} onChange={(on) => setComfort(name, on)} />
          ))}
          <Switch name="sound" start={!recallMuted()} onChange={(on) => rememberMuted(!on)} />
        </DevicePanel>
      </div>
      <div class="device-column">
        <GuardedBackup onRestored={() => setRestores((count) => count + 1)} />
        <OfflinePanel />
      </div>
    </DevicePage>
  );
}
