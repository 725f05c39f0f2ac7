import type { VNode } from 'preact';
import type { Cell } from '../../../certify/staff-list/write-csv';
import { t } from '../../../i18n';
import { ActionButton } from '../../../ui/controls';
import { saveCsv, saveXlsx } from './files';
import { useTask } from './use-task';
import '../words/en/staff-list';

interface ExportButtonsProps {
  /** How the file's name begins. */
  readonly title: string;
  /** Tells the buttons of two tables on one page apart, as in `data-do="csv-weak"`. */
  readonly name?: string;
  readonly disabled?: boolean;
  /** The headings come first. */
  readonly rows: () => readonly (readonly Cell[])[];
}

const FORMATS = [
  ['xlsx', saveXlsx],
  ['csv', saveCsv],
] as const;

export function ExportButtons({ title, name, disabled, rows }: ExportButtonsProps): VNode {
  const { failure, run } = useTask();
  return (
    <div class="buttons">
      {FORMATS.map(([format, save]) => (
        <ActionButton
          key={format}
          id={name ? `${format}-${name}` : format}
          disabled={disabled}
          onClick={() => run(() => save(title, rows()))}
        >
          {t(`staffList.export.${format}`)}
        </ActionButton>
      ))}
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
    </div>
  );
}
