import type { ComponentChildren, VNode } from 'preact';
import './forms.css';
import './folded-section.css';

interface FoldedSectionProps {
  readonly id: string;
  readonly title: string;
  /** It shows while the section is folded, too. */
  readonly about?: string | undefined;
  readonly open?: boolean;
  readonly children: ComponentChildren;
}

/** A `Section` that shows only its heading until it is tapped. */
export function FoldedSection({ id, title, about, open = false, children }: FoldedSectionProps): VNode {
  return (
    <details class="folded" id={id} open={open}>
      <summary>
        <h2>{title}</h2>
        {about && <span class="quiet">{about}</span>}
      </summary>
      <div class="form-section">{children}</div>
    </details>
  );
}

/** Unfolds every field that has a fault, and goes to the first. Returns whether there is one. */
export function showFaults(): boolean {
  const faulty = '[aria-invalid="true"]';
  for (const fold of document.querySelectorAll('details')) if (fold.querySelector(faulty)) fold.open = true;
  const first = document.querySelector<HTMLElement>(faulty);
  first?.focus();
  first?.scrollIntoView({ block: 'center' });
  return first !== null;
}
