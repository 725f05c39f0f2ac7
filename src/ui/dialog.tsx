import type { DialogHTMLAttributes, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface DialogProps extends DialogHTMLAttributes<HTMLDialogElement> {
  /** What a screen reader calls it. */
  readonly label: string;
  /** For a caller that closes the dialog itself. */
  readonly dialogRef?: RefObject<HTMLDialogElement | null>;
}

/** A modal dialog that is open while it is rendered. The browser keeps focus inside it, and gives it back on closing. */
export function Dialog({ label, dialogRef, ...attributes }: DialogProps): VNode {
  const ownRef = useRef<HTMLDialogElement>(null);
  const dialog = dialogRef ?? ownRef;
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return <dialog ref={dialog} aria-label={label} {...attributes} />;
}
