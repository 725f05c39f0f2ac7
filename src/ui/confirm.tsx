import type { VNode } from 'preact';
import { t } from '../i18n';
import { Dialog } from './dialog';
import './confirm.css';

interface ConfirmProps {
  readonly title: string;
  readonly warning: string;
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ title, warning, action, onConfirm, onClose }: ConfirmProps): VNode {
  return (
    <Dialog class="confirm" label={title} onClose={onClose}>
      <h2>{title}</h2>
      <p>{warning}</p>
      <form method="dialog" class="buttons">
        <button class="button" data-cancel>
          {t('cancel')}
        </button>
        <button class="button danger" data-confirm onClick={onConfirm}>
          {action}
        </button>
      </form>
    </Dialog>
  );
}
