import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface OneLineFormProps {
  readonly name: string;
  readonly label: string;
  readonly action: string;
  readonly longest: number;
  readonly onSubmit: (text: string) => void;
}

/** A form for an action that needs one line of text for the record, such as a reason or a name. */
export function OneLineForm({ name, label, action, longest, onSubmit }: OneLineFormProps): VNode {
  const [text, setText] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(text.trim());
  };
  return (
    <form class="line-form" onSubmit={submit}>
      <label class="field">
        <b>{label}</b>
        <input name={name} value={text} maxLength={longest} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <button class="button primary" data-do={`submit-${name}`} disabled={!text.trim()}>
        {action}
      </button>
    </form>
  );
}
