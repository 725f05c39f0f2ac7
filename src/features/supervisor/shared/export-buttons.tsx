import type { ComponentChildren, VNode } from 'preact';
import type { Cell } from '../../../certify/staff-list/write-csv';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { saveCsv, saveXlsx } from './files';
import { useTask } from './use-task';
import '../words/en/staff-list';

type Rows = readonly (readonly Cell[])[];

interface ExportButtonsProps {
  /** How the file's name begins. */
  readonly title: string;
  /** Tells the buttons of two tables on one page apart, as in `data-do="csv-weak"`. */
  readonly name?: string;
  readonly disabled?: boolean;
  /** The headings come first. */
  readonly rows: () => Rows | Promise<Rows>;
  /** A line about the table, which goes beside the buttons. */
  readonly children?: ComponentChildren;
}

const FORMATS = [
  ['xlsx', saveXlsx],
  ['csv', saveCsv],
] as const;

/** It goes just above the table that it exports. */
export function ExportButtons({ title, name, disabled, rows, children }: ExportButtonsProps): VNode {
  const { busy, failure, run } = useTask();
  return (
    <div class="table-bar">
      <div>{children}</div>
      <div class="buttons">
        {FORMATS.map(([format, save]) => (
          <ActionButton
            key={format}
            id={name ? `${format}-${name}` : format}
            look="plain"
            disabled={busy || disabled}
            onClick={() => run(async () => save(title, await rows()))}
          >
            {t(`staffList.export.${format}`)}
          </ActionButton>
        ))}
      </div>
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
