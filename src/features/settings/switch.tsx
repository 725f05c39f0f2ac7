import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import type { AccessibilityOption } from '../../ui/accessibility';

interface SwitchProps {
  readonly name: AccessibilityOption | 'sound' | 'voices';
  readonly start: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ name, start, onChange }: SwitchProps): VNode {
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
