import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../i18n';

interface ConfirmProps {
  readonly title: string;
  readonly warning: string;
  readonly action: string;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ title, warning, action, onConfirm, onClose }: ConfirmProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="confirm" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <p>{warning}</p>
      <form method="dialog" class="buttons">
        <button class="button" data-cancel>
          {t('houses.cancel')}
        </button>
        <button class="button danger" data-confirm onClick={onConfirm}>
          {action}
        </button>
      </form>
    </dialog>
  );
}
