import { MAX_BADGE_LENGTH, MAX_PERSON_NAME_LENGTH, rosterKeyOf, sameName, type Identity } from '../people/identity';
import { isEastAsian } from './cells';
import type { Columns } from './columns';
import type { NotPerson } from './not-people';
import { textOf, type Row } from './rows';

/** Why a row is left out. */
export type Problem =
  | NotPerson
  | 'by-hand'
  | 'no-name'
  | 'too-long'
  | 'letters-lost'
  | 'badge-rounded'
  | 'badge-taken'
  | 'extra-cells'
  | 'repeated'
  | 'namesake'
  | 'on-roster';

export interface StaffEntry extends Identity {
  readonly line: number;
  /** The whole row, by which to recognise it. */
  readonly text: string;
  readonly problem: Problem | null;
}

/** A row with the person who was read from it. */
export interface UncheckedEntry extends Omit<StaffEntry, 'text'>, Row {}

export function nameIn(cells: readonly string[], { name, first, middle, last, second, familyFirst }: Columns): string {
  const parts = (...order: (number | undefined)[]): string[] =>
    order.map((at) => cells[at ?? -1] ?? '').filter(Boolean);
  if (name !== undefined) return cells[name] ?? '';
  // Korean, Chinese and Japanese names put the family name first, with no space.
  const unspaced = parts(last, second, middle, first).join('');
  if (isEastAsian(unspaced)) return unspaced;
  return (familyFirst ? parts(last, second, middle, first) : parts(first, middle, last, second)).join(' ');
}

/** A comma left unquoted in a name shifts every cell after it. */
export function overflows({ cells }: Row, width: number | null): boolean {
  return width !== null && cells.slice(width).some(Boolean);
}

function problemIn({ name, badge }: Identity): Problem | null {
  if (!/[\p{L}\p{N}?\ufffd]/u.test(name)) return 'no-name';
  if (name.length > MAX_PERSON_NAME_LENGTH || badge.length > MAX_BADGE_LENGTH) return 'too-long';
  // A spreadsheet writes "?" for each letter that its encoding lacks, and a long number as 1.23E+11.
  if (/[?\ufffd]/.test(name)) return 'letters-lost';
  return /^\d([.,]\d+)?E\+\d+$/i.test(badge) ? 'badge-rounded' : null;
}

/** Finds why each entry cannot be added to this roster, if it has no problem already. */
export function checkEntries(unchecked: readonly UncheckedEntry[], roster: readonly Identity[]): StaffEntry[] {
  const known = new Map<string, Identity | UncheckedEntry>(
    roster.map(({ name, badge }) => [rosterKeyOf({ name, badge }), { name, badge }]),
  );
  const clashOf = (entry: UncheckedEntry): Problem | null => {
    const twin = known.get(rosterKeyOf(entry));
    if (!twin) return null;
    if (!sameName(twin.name, entry.name)) return 'badge-taken';
    if (!('cells' in twin)) return 'on-roster';
    return entry.badge || twin.cells.join() === entry.cells.join() ? 'repeated' : 'namesake';
  };
  return unchecked.map((entry) => {
    const problem = entry.problem ?? problemIn(entry) ?? clashOf(entry);
    if (!problem) known.set(rosterKeyOf(entry), entry);
    return { name: entry.name, badge: entry.badge, line: entry.line, text: textOf(entry), problem };
  });
}

/** Takes each row as a person, just as it is written, and checks it against the roster. */
export function entriesOf(
  rows: readonly Row[],
  columns: Columns,
  width: number | null,
  roster: readonly Identity[],
): StaffEntry[] {
  const unchecked = rows.map((row): UncheckedEntry => ({
    ...row,
    name: nameIn(row.cells, columns),
    badge: row.cells[columns.badge ?? -1] ?? '',
    problem: overflows(row, width) ? 'extra-cells' : null,
  }));
  return checkEntries(unchecked, roster);
}
