import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../i18n';
import { Dialog } from './dialog';
import { IconButton } from './icon';
import './sheet.css';

interface SheetProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A large dialog with a title and a Close button, for text such as the rules. */
export function Sheet({ title, onClose, children }: SheetProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  return (
    <Dialog
      dialogRef={dialog}
      class="sheet"
      label={title}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon="close" label={t('close')} onClick={close} />
      </header>
      {children}
    </Dialog>
  );
}
