import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { ChooseForm } from '../pin/choose-form';
import { CodeOffer } from '../pin/code-offer';
import { pinLog } from '../pin/pin-log';
import { openSession } from '../pin/session';
import { IDLE_MINUTES } from '../pin/waits';
import { BackupPanel } from '../settings/backup-panel';
import { Section } from '../../ui/fields';
import { Action } from '../../ui/controls';
import type { SupervisorData } from './shared/supervisor-data';
import { Frame } from './shared/frame';
import { Proof } from './shared/proof';

export function AboutPage({ data }: { data: SupervisorData }): VNode {
  const [changing, setChanging] = useState(false);
  const log = pinLog().toReversed();
  const close = (): void => setChanging(false);
  // A new PIN locks every tab, and this one has just been given it.
  const changed = (): void => {
    openSession();
    close();
  };
  if (changing)
    return (
      <main class="pin-page">
        <ChooseForm warrant={{ by: 'pin' }} onDone={changed} onLapse={close} onCancel={close} />
      </main>
    );
  return (
    <Frame data={data} tab="about" title={t('supervisor.tab.about')}>
      <BackupPanel />
      <Section id="pin" title={t('access.enter.title')} about={t('access.about')}>
        <p>{t('access.idle', { minutes: IDLE_MINUTES })}</p>
        <Action id="change-pin" onClick={() => setChanging(true)}>
          {t('access.change')}
        </Action>
        <CodeOffer renewable />
        <h3>{t('access.log.title')}</h3>
        {log.length === 0 && <p>{t('access.log.never')}</p>}
        {log.map(({ line }, index) => (
          <p key={index}>{line}</p>
        ))}
      </Section>
      <Proof />
    </Frame>
  );
}
