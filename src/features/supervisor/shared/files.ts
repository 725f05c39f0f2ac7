import { toCsv, type Cell } from '../../../certify/staff-list/write-csv';
import { isoDay } from '../../../i18n/format';
import { saveBlob } from '../../../ui/download';
import { fileNameOf } from '../../../ui/file-name';

export function saveAs(title: string, extension: string, blob: Blob): void {
  saveBlob(fileNameOf(title, extension), blob);
}

/** A word and the notes on it, as one cell. */
export function withNotes(word: string, notes: readonly string[]): string {
  return [word, ...notes.map((note) => `(${note})`)].join(' ');
}

export function saveCsv(title: string, rows: readonly (readonly Cell[])[]): void {
  saveAs(`${title}-${isoDay(Date.now())}`, 'csv', new Blob([toCsv(rows)], { type: 'text/csv' }));
}

export async function saveXlsx(title: string, rows: readonly (readonly Cell[])[]): Promise<void> {
  const { toXlsx } = await import('../../../certify/staff-list/write-xlsx');
  saveAs(`${title}-${isoDay(Date.now())}`, 'xlsx', await toXlsx(rows));
}

/** One byte over the limit is enough for the reader to refuse a file, however large it is. */
export async function readBytes(file: Blob, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
