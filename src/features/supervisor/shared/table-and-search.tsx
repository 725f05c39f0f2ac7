import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';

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

/**
 * Draws one page of rows at a time, so that a table with thousands of rows stays fast. On a phone a row is a card, whose
 * title is its first cell unless that is only a number.
 */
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
                <td key={j} data-heading={j > 0 || typeof cell === 'number' ? headings[j] : undefined}>
                  {cell}
                </td>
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
