import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import { navigate, urlOfPath } from '../../../ui/address';
import { IconButton } from '../../../ui/icon';
import { useTask } from '../../supervisor/shared/use-task';
import { InClearNotice } from './inputs';
import './gate.css';

interface GatePageProps {
  readonly schoolName: string;
  readonly title: string;
  readonly about: string;
  readonly children?: ComponentChildren;
}

export function GatePage({ schoolName, title, about, children }: GatePageProps): VNode {
  return (
    <main class="gate">
      <header>
        <IconButton icon="home" label={t('goHome')} onClick={() => navigate(urlOfPath())} />
        <div>
          <p class="eyebrow">{schoolName || t('name')}</p>
          <h1>{title}</h1>
        </div>
      </header>
      <p class="quiet">{about}</p>
      {children}
    </main>
  );
}

interface GateFormProps {
  readonly action: string;
  readonly onSubmit: () => Promise<unknown>;
  readonly children: ComponentChildren;
}

/** A form that sends a password. */
export function GateForm({ action, onSubmit, children }: GateFormProps): VNode {
  const { busy, failure, run } = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!busy) run(onSubmit);
  };
  return (
    <form class="form-section" onSubmit={submit}>
      <InClearNotice />
      {children}
      {failure && (
        <p class="notice" role="alert" data-refused>
          {failure}
        </p>
      )}
      <button class="button primary" data-do="submit" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
