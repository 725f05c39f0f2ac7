import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text';
import { BackupPanel } from '../device/backup-panel';
import { formatDate } from '../format';
import { Section } from '../forms/fields';
import { Action } from './controls';
import type { Desk } from './desk';
import { Frame } from './frame';
import { PinForm } from './pin';
import { pinResets } from './pin-lock';
import { Proof } from './proof';

export function AboutPage({ desk }: { desk: Desk }): VNode {
  const [changing, setChanging] = useState(false);
  const resets = pinResets().toReversed();
  const close = (): void => setChanging(false);
  if (changing)
    return (
      <main class="pin-page">
        <PinForm first="choose" onDone={close} onCancel={close} />
      </main>
    );
  return (
    <Frame desk={desk} tab="about" title={t('supervisor.tab.about')}>
      <BackupPanel />
      <Section id="pin" title={t('supervisor.pin.enter')} about={t('supervisor.pin.about')}>
        <Action id="change-pin" onClick={() => setChanging(true)}>
          {t('supervisor.pin.change')}
        </Action>
        <h3>{t('supervisor.pin.log')}</h3>
        {resets.length === 0 && <p>{t('supervisor.pin.never')}</p>}
        {resets.map(({ name, at }) => (
          <p key={at}>{t('supervisor.pin.wasReset', { name, date: formatDate(at) })}</p>
        ))}
      </Section>
      <Proof />
    </Frame>
  );
}
