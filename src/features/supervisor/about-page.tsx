import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n';
import { ActionButton } from '../../ui/controls';
import { Section } from '../../ui/fields';
import { ChoosePinForm } from '../pin/forms/choose-form';
import { RecoveryCodeOffer } from '../pin/forms/recovery-code-offer';
import { resetLog } from '../pin/reset-log';
import { IDLE_MINUTES } from '../pin/time-limits';
import { openSession } from '../pin/unlocked-session';
import { BackupPanel } from '../settings/backup/backup-panel';
import type { SupervisorData } from './shared/supervisor-data';
import { SupervisorFrame } from './shared/supervisor-frame';
import { WhatAResultProves } from './shared/what-a-result-proves';

export function AboutPage({ data }: { data: SupervisorData }): VNode {
  const [changing, setChanging] = useState(false);
  const log = resetLog().toReversed();
  const close = (): void => setChanging(false);
  // A new PIN locks every tab, and this one has just been given it.
  const changed = (): void => {
    openSession();
    close();
  };
  if (changing)
    return (
      <main class="pin-page">
        <ChoosePinForm authorization={{ by: 'pin' }} onDone={changed} onExpired={close} onCancel={close} />
      </main>
    );
  return (
    <SupervisorFrame data={data} tab="about" title={t('supervisor.tab.about')}>
      <BackupPanel />
      <Section id="pin" title={t('access.enter.title')} about={t('access.about')}>
        <p>{t('access.idle', { minutes: IDLE_MINUTES })}</p>
        <ActionButton id="change-pin" onClick={() => setChanging(true)}>
          {t('access.change')}
        </ActionButton>
        <RecoveryCodeOffer renewable />
        <h3>{t('access.log.title')}</h3>
        {log.length === 0 && <p>{t('access.log.never')}</p>}
        {log.map(({ line }, index) => (
          <p key={index}>{line}</p>
        ))}
      </Section>
      <WhatAResultProves />
    </SupervisorFrame>
  );
}
