import type { ComponentChildren, VNode } from 'preact';
import { navigate, urlOfPath } from './address';

interface PathButtonProps {
  readonly path: readonly string[];
  readonly look?: string;
  readonly label?: string;
  readonly current?: boolean;
  readonly children: ComponentChildren;
}

/** A button that goes to another screen. */
export function PathButton({ path, look = 'button', label, current, children }: PathButtonProps): VNode {
  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-current={current ? 'page' : undefined}
      data-go={path.join('/')}
      onClick={() => navigate(urlOfPath(...path))}
    >
      {children}
    </button>
  );
}
