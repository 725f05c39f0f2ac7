import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n';
import { Dialog } from '../../ui/dialog';
import { focusIsLost } from '../../ui/focus';
import { Icon } from '../../ui/icon';
import './table-card.css';

interface TableCardProps {
  readonly name: string;
  /** A class, for a card that is laid out in its own way. */
  readonly kind?: string;
  readonly dialogRef?: RefObject<HTMLDialogElement | null>;
  readonly eyebrow?: string;
  readonly title: string;
  /** The main button. Escape does the same. */
  readonly action: { readonly label: string; readonly run: () => void };
  readonly others?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A card laid over the table, to be read before going on. */
export function TableCard(props: TableCardProps): VNode {
  const ownRef = useRef<HTMLDialogElement>(null);
  const { name, kind, dialogRef: dialog = ownRef, eyebrow, title, action, others, children } = props;
  // The tap that brings a card up ends in a click on whatever is then under the finger. A real press begins on the card.
  const pressed = useRef(false);
  useLayoutEffect(() => {
    const element = dialog.current;
    return () => {
      const table = element?.closest('.play');
      element?.close();
      // The card comes after the table in the page, so Tab would skip the table. The focus is moved back to it.
      if (!pressed.current && (focusIsLost() || element?.contains(document.activeElement)))
        table?.querySelector<HTMLElement>('[data-handle]')?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <Dialog
      dialogRef={dialog}
      class={kind ? `table-card ${kind}` : 'table-card'}
      data-card={name}
      label={title}
      onPointerDown={() => (pressed.current = true)}
      onClickCapture={(event) => !pressed.current && event.detail > 0 && event.stopPropagation()}
      onCancel={(event) => {
        event.preventDefault();
        action.run();
      }}
    >
      <div class="table-card-text" tabIndex={0} role="document">
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h2>{title}</h2>
        {children}
      </div>
      <div class="buttons">
        {others}
        <button type="button" class="button primary" data-go-on onClick={action.run}>
          {action.label}
        </button>
      </div>
    </Dialog>
  );
}

export function CorrectSign(): VNode {
  return (
    <p class="right-sign" role="status" data-right>
      <Icon name="tick" />
      {t('right')}
    </p>
  );
}
