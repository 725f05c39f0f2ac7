import type { ComponentChildren, VNode } from 'preact';
import { addWords, t } from '../../i18n';
import { settings } from './words/en/settings';
import { navigate, urlOfPath } from '../../ui/address';
import { IconButton } from '../../ui/icon';
import './device-page.css';

addWords('settings', settings, 'features/settings/settings');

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

export function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="device-panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
