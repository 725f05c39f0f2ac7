import { keyOf, LONGEST_BADGE, LONGEST_NAME, sameName, type Identity } from '../identity';
import type { Columns, Row } from './sheet';

/** Why a row is left out. */
export type Problem =
  | 'no-name'
  | 'total'
  | 'too-long'
  | 'letters-lost'
  | 'badge-rounded'
  | 'badge-taken'
  | 'extra-cells'
  | 'repeated'
  | 'on-roster';

export interface Entry extends Identity {
  readonly line: number;
  readonly problem: Problem | null;
}

const EAST_ASIAN = /^[\p{Script=Han}\p{Script=Hangul}]+$/u;

function nameIn(cells: readonly string[], { name, first, last }: Columns): string {
  const cell = (at: number | undefined): string => cells[at ?? -1] ?? '';
  if (name !== undefined) return cell(name);
  // Korean and Chinese names put the family name first, with no space.
  return EAST_ASIAN.test(cell(last) + cell(first)) ? cell(last) + cell(first) : `${cell(first)} ${cell(last)}`.trim();
}

/** The foot of a report. */
const TOTAL = /^((grand|sub) ?)?totals?\b[\s:\d]*$|^(합계|총계|合计|总计|合計|總計)[\s:：\d]*$/iu;

function flawIn({ name, badge }: Identity): Problem | null {
  if (!/[\p{L}\p{N}?\ufffd]/u.test(name)) return 'no-name';
  if (TOTAL.test(name)) return 'total';
  if (name.length > LONGEST_NAME || badge.length > LONGEST_BADGE) return 'too-long';
  // A spreadsheet writes "?" for each letter that its encoding lacks, and a long number as 1.23E+11.
  if (/[?\ufffd]/.test(name)) return 'letters-lost';
  return /^\d([.,]\d+)?E\+\d+$/i.test(badge) ? 'badge-rounded' : null;
}

/** The people in a sheet's rows, each with the reason if they cannot be added to this roster. */
export function entriesOf(
  rows: readonly Row[],
  columns: Columns,
  width: number | null,
  roster: readonly Identity[],
): Entry[] {
  const known = new Map<string, { name: string; problem: Problem }>(
    roster.map((person) => [keyOf(person), { name: person.name, problem: 'on-roster' }]),
  );
  return rows.map(({ line, cells }) => {
    const person = { name: nameIn(cells, columns), badge: cells[columns.badge ?? -1] ?? '' };
    const twin = known.get(keyOf(person));
    const clash = twin && (sameName(twin.name, person.name) ? twin.problem : 'badge-taken');
    // A comma left unquoted in a name shifts every cell after it.
    const shifted = width !== null && cells.slice(width).some(Boolean) ? 'extra-cells' : null;
    const problem = shifted ?? flawIn(person) ?? clash ?? null;
    if (!problem) known.set(keyOf(person), { name: person.name, problem: 'repeated' });
    return { ...person, line, problem };
  });
}
