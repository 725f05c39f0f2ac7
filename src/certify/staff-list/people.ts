import { rosterKeyOf, sameName, type Identity } from '../people/identity';
import { looksLikeWholeName, meansNoBadge, shareOf, splitName } from './cells';
import type { Columns } from './columns';
import { checkEntries, nameIn, overflows, type Problem, type StaffEntry, type UncheckedEntry } from './entries';
import { headingOf, RANK } from './headings';
import { notPersonBy, type NotPerson } from './not-people';
import { filledIn, type Row } from './rows';
import type { Worksheet } from './sheet';

export interface People {
  /** One for each row under the header. */
  readonly entries: readonly StaffEntry[];
  /** Those who would be added, but whose rows are unlike the rest. */
  readonly unsure: readonly StaffEntry[];
}

/** For a line, whether the supervisor says that it is a person. */
export type ImportAnswers = ReadonlyMap<number, boolean>;

const NUMBER_SIGN = /^(?:[#＃№'’`] ?|N[º°] ?|No\. ?)+(?=[\p{L}\d])/u;
const ANY_SIGN = /^[^\p{L}\d]+(?=[\p{L}\d])/u;

/** Reads the badges of a column without what a program has put around them. */
function badgeReader(rows: readonly Row[], at: number | undefined): (row: Row) => string {
  const cellOf = ({ cells }: Row): string => cells[at ?? -1] ?? '';
  const signs = rows
    .map(cellOf)
    .filter((cell) => /^\S*\d\S*$/.test(cell))
    .map((cell) => ANY_SIGN.exec(cell)?.[0] ?? '');
  const shared = shareOf(signs, (sign) => sign === signs[0]) > 0.8 ? (signs[0] ?? '') : '';
  return (row) => {
    const cell = cellOf(row);
    if (row.exact?.includes(at ?? -1)) return cell;
    if (meansNoBadge(cell)) return '';
    const bare = (cell.startsWith(shared) ? cell.slice(shared.length) : cell).replace(NUMBER_SIGN, '');
    // A column that is formatted as numbers gives 1001.0, 1,001 or 1 001.
    return /^(\d+|[1-9]\d{0,2}([, ]\d{3})+)(\.00?)?$/.test(bare) ? bare.replace(/[, ]|\..*/g, '') : bare;
  };
}

function identityReader(rows: readonly Row[], columns: Columns): (row: Row) => Identity {
  const badgeOf = badgeReader(rows, columns.badge);
  const names = rows.map(({ cells }) => nameIn(cells, columns)).filter(Boolean);
  const usual = shareOf(names, (name) => splitName(name).badge !== '') > 0.5;
  return (row) => {
    const [name, badge] = [nameIn(row.cells, columns), badgeOf(row)];
    if (row.exact?.includes(columns.name ?? -1)) return { name, badge };
    const inner = splitName(name);
    const bracketed = columns.badge === undefined && /\d{3}[)）\]]$/.test(name);
    const parts = !inner.badge || usual || bracketed || inner.badge === badge;
    return parts ? { name: inner.name, badge: badge || inner.badge } : { name, badge };
  };
}

/** A title is the same on every page, but for its numbers. */
function titleOf(row: Row): string {
  return filledIn(row).join().replace(/\d+/g, '0').toLowerCase();
}

/** Finds the titles and headings that a report repeats on each page, or gives in a second language. */
function repeatFinder(
  { header, titles, rows }: Worksheet,
  columns: Columns,
): (entry: UncheckedEntry) => NotPerson | null {
  const repeated = new Set(titles.map(titleOf));
  const at = columns.name ?? columns.first ?? columns.last ?? -1;
  const numbered = rows.find(({ cells }) => /\d/.test(cells[columns.badge ?? -1] ?? ''));
  return (entry) => {
    if (/\d/.test(entry.badge) && entry.name) return null;
    if (repeated.has(titleOf(entry))) return 'title';
    const cell = entry.cells[at] ?? '';
    const { role, rank } = headingOf(cell);
    const heads = rank >= RANK.fair && (['full', 'name'].includes(role) || headingOf(entry.badge).rank > 0);
    if (heads || (cell && cell.toLowerCase() === header?.[at]?.toLowerCase())) return 'heading';
    // Headings in a language that we do not know are words above a column of numbers.
    return !header && entry.badge && numbered && entry.line < numbered.line ? 'heading' : null;
  };
}

/** An earlier import may have added this person with a sign on the badge, or with no middle name. */
function rosterFinder(roster: readonly Identity[], columns: Columns): (entry: UncheckedEntry) => Problem | null {
  const known = new Map(roster.map((person) => [rosterKeyOf(person), person]));
  return ({ name, badge, cells }) => {
    if (known.size === 0 || !badge) return null;
    const twin =
      known.get(rosterKeyOf({ name, badge })) ??
      known.get(rosterKeyOf({ name, badge: cells[columns.badge ?? -1] || badge }));
    const names = [name, nameIn(cells, columns), nameIn(cells, { ...columns, middle: undefined })];
    return twin && names.some((each) => sameName(twin.name, each)) ? 'on-roster' : null;
  };
}

/** A name with nothing beside it, in a list where people have more, may be the heading of a group or a footer. */
function oddLines(people: readonly UncheckedEntry[]): Set<number> {
  const alone = (entry: UncheckedEntry): boolean => !entry.badge && filledIn(entry).length === 1;
  const others = people.filter((entry) => !alone(entry));
  const wide = shareOf(others, (entry) => filledIn(entry).length > 2) > 0.5;
  const usuallyWhole = shareOf(others, ({ name }) => looksLikeWholeName(name)) > 0.5;
  const [start, end] = [others[0]?.line ?? 0, others.at(-1)?.line ?? Infinity];
  const rare = others.length * 2 >= people.length;
  const apart = ({ line }: UncheckedEntry): boolean => line < start - 1 || line > end + 1;
  const odd = (entry: UncheckedEntry): boolean =>
    apart(entry) || (rare && (wide || (usuallyWhole && !looksLikeWholeName(entry.name))));
  return new Set(people.filter((each) => alone(each) && odd(each)).map(({ line }) => line));
}

/** Who a sheet would add to a roster, and why each other row is left out. */
export function peopleInSheet(
  sheet: Worksheet,
  roster: readonly Identity[] = [],
  columns: Columns = sheet.columns,
  answers: ImportAnswers = new Map(),
): People {
  const identityOf = identityReader(sheet.rows, columns);
  const [repeatOf, onRoster] = [repeatFinder(sheet, columns), rosterFinder(roster, columns)];
  const problemOf = (entry: UncheckedEntry): Problem | null => {
    const answer = answers.get(entry.line);
    if (answer === false) return 'by-hand';
    const written = { name: nameIn(entry.cells, columns), badge: entry.badge };
    // "Page 1" must not pass for a name with a badge in it.
    const asWritten =
      written.name === entry.name || /[)）\]]/.test(written.name) ? null : notPersonBy(written, filledIn(entry));
    const kind =
      answer || sheet.exported || entry.exact?.includes(columns.name ?? -1)
        ? null
        : (repeatOf(entry) ?? notPersonBy(entry, filledIn(entry)) ?? asWritten);
    return kind ?? (overflows(entry, sheet.width) ? 'extra-cells' : onRoster(entry));
  };
  const unchecked = sheet.rows
    .map((row): UncheckedEntry => ({ ...row, ...identityOf(row), problem: null }))
    .map((entry) => ({ ...entry, problem: problemOf(entry) }));
  const entries = checkEntries(unchecked, roster);
  const odd = oddLines(unchecked.filter(({ problem }) => !problem));
  return { entries, unsure: entries.filter(({ line, problem }) => !problem && odd.has(line) && !answers.has(line)) };
}
