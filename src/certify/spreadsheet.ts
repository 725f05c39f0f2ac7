import Papa from 'papaparse';

export type Cell = string | number;

const BYTE_ORDER_MARK = '\ufeff';

/** Excel would drop the zeros of 007, round a long badge, and read 3-12 or 1E5 as something else. Only digits and these signs get in. */
const NUMBER_LIKE = /^\d[\d./:eE-]*$/;
const ISO_DATE = /^\d{4}-\d{2}-\d{2}$/;
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

function asText(cell: Cell): Cell {
  if (typeof cell === 'number' || ISO_DATE.test(cell)) return cell;
  if (NUMBER_LIKE.test(cell)) return `="${cell}"`;
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

/** CSV that Excel opens as UTF-8, in which no text can run as a formula or turn into a number. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(
    rows.map((row) => row.map(asText)),
    { newline: '\r\n' },
  )}\r\n`;
}
