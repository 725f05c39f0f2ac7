import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

/** What the learner has opened or closed, so that they find it the same when they come back from a table. */
const chosen = new Map<string, boolean>();

interface FoldProps {
  readonly id: string;
  readonly title: string;
  /** Shown beside the title, even while the part is folded. */
  readonly about?: ComponentChildren;
  readonly startsOpen?: boolean;
  readonly children: ComponentChildren;
}

/** A part of a learning screen that shows only its heading until it is tapped. */
export function Fold({ id, title, about, startsOpen = false, children }: FoldProps): VNode {
  const [open, setOpen] = useState(chosen.get(id) ?? startsOpen);
  const remember = (isOpen: boolean): void => {
    if (isOpen !== open) chosen.set(id, isOpen);
    setOpen(isOpen);
  };
  return (
    <details
      class="fold learn-fold"
      data-fold={id}
      open={open}
      onToggle={(event) => remember(event.currentTarget.open)}
    >
      <summary>
        <h2>{title}</h2>
        {about && <span class="small-print">{about}</span>}
      </summary>
      {children}
    </details>
  );
}
