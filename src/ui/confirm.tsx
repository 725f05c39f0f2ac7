import type { VNode } from 'preact';
import { t } from '../i18n';
import { Dialog } from './dialog';
import './confirm.css';

interface ConfirmProps {
  readonly title: string;
  readonly warning: string;
  readonly action: string;
  /** `primary` is for a step that is final, but harms nothing. */
  readonly look?: 'danger' | 'primary';
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ title, warning, action, look = 'danger', onConfirm, onClose }: ConfirmProps): VNode {
  return (
    <Dialog class="confirm" label={title} onClose={onClose}>
      <h2>{title}</h2>
      <p>{warning}</p>
      <form method="dialog" class="buttons">
        <button class="button" data-cancel>
          {t('cancel')}
        </button>
        <button class={`button ${look}`} data-confirm onClick={onConfirm}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
