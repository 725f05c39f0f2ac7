import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n';

interface ActionProps {
  readonly id: string;
  readonly look?: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function ActionButton({ id, look = '', ...rest }: ActionProps): VNode {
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

interface TickProps {
  readonly name: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ComponentChildren;
}

export function Checkbox({ name, checked, onChange, children }: TickProps): VNode {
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

export function SearchField({ value, onChange }: { value: string; onChange: (value: string) => void }): VNode {
  return (
    <label class="field">
      <b>{t('supervisor.roster.search')}</b>
      <input type="search" autocomplete="off" value={value} onInput={(event) => onChange(event.currentTarget.value)} />
    </label>
  );
}

interface TableProps<T> {
  readonly name: string;
  readonly headings: readonly string[];
  readonly rows: readonly T[];
  readonly cells: (row: T) => readonly ComponentChildren[];
  readonly page?: number;
}

/** Draws one page of rows at a time, so that a table with thousands of rows stays fast. */
export function PagedTable<T>({ name, headings, rows, cells, page = 50 }: TableProps<T>): VNode | null {
  const [shown, setShown] = useState(page);
  if (rows.length === 0) return null;
  return (
    <>
      <table class="ledger" data-table={name}>
        <thead>
          <tr>
            {headings.map((heading, i) => (
              <th key={i} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, i) => (
            <tr key={i}>
              {cells(row).map((cell, j) => (
                <td key={j}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <ActionButton id="more" onClick={() => setShown(shown * 3)}>
          {t('supervisor.more', { shown, all: rows.length })}
        </ActionButton>
      )}
    </>
  );
}
