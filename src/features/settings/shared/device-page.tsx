import type { ComponentChildren, VNode } from 'preact';
import { useFocusOnOpen } from '../../../ui/focus';
import { HomeButton } from '../../../ui/home-button';
import '../words/en/settings';
import './device-page.css';

interface DevicePageProps {
  readonly title: string;
  /** One column, in the middle of a wide screen. */
  readonly narrow?: boolean;
  readonly children: ComponentChildren;
}

export function DevicePage({ title, narrow, children }: DevicePageProps): VNode {
  const heading = useFocusOnOpen();
  return (
    <main class={narrow ? 'device-page narrow' : 'device-page'}>
      <header>
        <HomeButton />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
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
