import Papa from 'papaparse';
import { headingOf } from './headings';
import { plain } from './vocabulary';

export type Cell = string | number;

/** The name of the sheet in an exported workbook. On import, such a sheet is taken just as it is written. */
export const EXPORTED_SHEET = 'Dragon Head';

const BYTE_ORDER_MARK = '\ufeff';
const ISO_DATE = /^\d{4}-\d{2}-\d{2}$/;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
/** Where Excel splits on semicolons, it ignores our quotation marks, and each part becomes a cell. */
const INNER_FORMULA = /([;\t\r\n])(?=['" ]*[=+\-@＝＋－＠])/g;
const INNER_ESCAPE = /;'(?=['" ]*[=+\-@＝＋－＠])/g;

/** How the months begin in English, Spanish, French, German, Portuguese, Italian and Dutch. */
const MONTH =
  /(^|[^a-z])(?:jan|ene|gen|feb|fev|mar|mrz|mrt|maa|apr|abr|avr|may|mai|mag|mei|jun|jui|giu|jul|lug|aug|ago|aou|sep|set|oct|okt|out|ott|nov|dec|dic|dez)[a-z]*/g;
const UNIT = /(\d) ?(?:e(?=[+-]?\d)|t(?=\d)|[ap]m?$|z$|de |[年月日时時分秒년월일시분초])|^(?:r|us|hk|nt|mop)\$/g;
const CONSTANT = /^(true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso|#[a-z/0]+[!?]|#n\/a)$/;

/** Whether Excel might take text for a number, a date, a time, a sum of money or a truth value. */
function excelWouldConvert(cell: string): boolean {
  const text = plain(cell).trim();
  return CONSTANT.test(text) || (/\d/.test(text) && !/\p{L}/u.test(text.replace(UNIT, '$1').replace(MONTH, '$1')));
}

function needsEscape(cell: string): boolean {
  const bare = cell.replace(/^['"]+/, '');
  return FORMULA.test(bare) || excelWouldConvert(bare);
}

function escapeCell(cell: string, isFirst: boolean, isBadge: boolean): string {
  if (ISO_DATE.test(cell) && !isBadge) return cell;
  const text = cell.replace(INNER_FORMULA, "$1'");
  // On import, an unmarked badge loses a sign before it, and one such as "none" counts as no badge.
  const atRisk =
    needsEscape(cell) || (isBadge && !isFirst && /^[^\p{L}\d]|^(n[aoº°/u]|tb|pend|unkn)|^\P{ASCII}{1,2}$/iu.test(cell));
  if (!atRisk) return text;
  // Split on semicolons, a line is one cell, and a formula at its start would take in all the rest.
  const asFormula = !isFirst && !FORMULA.test(cell.replace(/^['"]+/, '')) && /^[^\t\r\n]{1,120}$/.test(cell);
  return asFormula ? `="${text.replaceAll('"', '""')}"` : `'${text}`;
}

/** Removes the escaping that keeps a cell as text in a spreadsheet, as in ="007" or '007. */
export function unescapeCell(cell: string): string {
  if (!/['=]/.test(cell)) return cell;
  const text = cell.replace(INNER_ESCAPE, ';');
  return (
    /^="(.*)"$/.exec(text)?.[1]?.replaceAll('""', '"') ??
    (text.startsWith("'") && needsEscape(text) ? text.slice(1) : text)
  );
}

/** CSV that Excel opens as UTF-8, in which no text can run as a formula or turn into a number or a date. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const badges = rows[0]?.map((heading) => headingOf(String(heading)).role === 'badge') ?? [];
  const safe = rows.map((row, line) =>
    row.map((cell, at) =>
      typeof cell === 'number' ? cell : escapeCell(cell, at === 0, line > 0 && badges[at] === true),
    ),
  );
  return `${BYTE_ORDER_MARK}${Papa.unparse(safe, { newline: '\r\n', quotes: (cell) => /[;\t]/.test(String(cell)) })}\r\n`;
}
