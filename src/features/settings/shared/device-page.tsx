import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import { navigate, urlOfPath } from '../../../ui/address';
import { IconButton } from '../../../ui/icon';
import '../words/en/settings';
import './device-page.css';

export function DevicePage({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class="device-page">
      <header>
        <IconButton icon="home" label={t('goHome')} onClick={() => navigate(urlOfPath())} />
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}

export function DevicePanel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="device-panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
