import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../i18n';
import { explainTaskError } from '../../supervisor/shared/use-task';
import type { Polled } from '../shell/use-polled';
import './access.css';
import '../words/en/access';
import '../words/en/access-errors';

/** Why a page has nothing to show, or why what it shows may be out of date. */
export function troubleOf(polled: Polled<unknown>): string | null {
  const error = polled.status === 'failed' ? polled.error : polled.status === 'ready' ? polled.trouble : null;
  return error ? explainTaskError(error) : null;
}

export function valueOf<T>(polled: Polled<T>): T | undefined {
  return polled.status === 'ready' ? polled.value : undefined;
}

interface PanelFormProps {
  readonly id: string;
  readonly title: string;
  readonly action: string;
  readonly busy: boolean;
  readonly onSubmit: () => void;
  /** More buttons, beside the one that sends the form. */
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function PanelForm({ id, title, action, busy, onSubmit, buttons, children }: PanelFormProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="form-section" id={id} onSubmit={submit}>
      <h2>{title}</h2>
      {children}
      <div class="buttons">
        <button class="button primary" data-do={`submit-${id}`} disabled={busy}>
          {action}
        </button>
        {buttons}
      </div>
    </form>
  );
}

export function OnlyHereNotice(): VNode {
  return (
    <p class="notice" data-only-here>
      {t('schoolAccess.onlyHere')}
    </p>
  );
}
