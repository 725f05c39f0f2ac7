import type { ComponentChildren, VNode } from 'preact';

interface ActionButtonProps {
  readonly id: string;
  readonly look?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function ActionButton({ id, look = '', ...rest }: ActionButtonProps): VNode {
  return <button type="button" class={`button ${look}`} data-do={id} {...rest} />;
}

interface FileButtonProps {
  readonly label: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

export function FileButton({ label, multiple, onFiles }: FileButtonProps): VNode {
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    // Otherwise picking the same file again would raise no event.
    input.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="button primary file-button">
      {label}
      <input type="file" multiple={multiple} onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

interface CheckboxProps {
  readonly name: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ComponentChildren;
}

export function Checkbox({ name, checked, onChange, children }: CheckboxProps): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        name={name}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function toggled(list: readonly string[], id: string, on: boolean): string[] {
  return [...list.filter((each) => each !== id), ...(on ? [id] : [])];
}
