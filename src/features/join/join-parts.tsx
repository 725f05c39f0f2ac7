import type { ComponentChildren, VNode } from 'preact';
import { useFocusOnOpen } from '../../ui/focus';
import '../../ui/forms.css';
import '../exam/name-fonts.css';
import '../houses/houses.css';
import './join.css';
import '../school/words/en/access-errors';
import '../school/words/en/errors';
import './words/en/join';

export function Failure({ text }: { text: string | null | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p class="notice" role="alert" data-refused>
      {text}
    </p>
  );
}

interface StepProps {
  readonly id: string;
  readonly title: string;
  readonly onSubmit?: () => void;
  readonly children: ComponentChildren;
}

/** One step of joining. Its heading takes the focus, so that a screen reader says when the step changes. */
export function Step({ id, title, onSubmit, children }: StepProps): VNode {
  const heading = useFocusOnOpen();
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <form class="device-panel" data-step={id} onSubmit={submit}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </form>
  );
}
