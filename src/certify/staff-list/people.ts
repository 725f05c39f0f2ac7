import { keyOf, sameName, type Identity } from '../identity';
import { looksLikeWholeName, meansNoBadge, shareOf, splitName } from './cells';
import type { Columns } from './columns';
import { checked, nameIn, overflows, type UncheckedEntry, type StaffEntry, type Problem } from './entries';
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
): (draft: UncheckedEntry) => NotPerson | null {
  const repeated = new Set(titles.map(titleOf));
  const at = columns.name ?? columns.first ?? columns.last ?? -1;
  const numbered = rows.find(({ cells }) => /\d/.test(cells[columns.badge ?? -1] ?? ''));
  return (draft) => {
    if (/\d/.test(draft.badge) && draft.name) return null;
    if (repeated.has(titleOf(draft))) return 'title';
    const cell = draft.cells[at] ?? '';
    const { role, rank } = headingOf(cell);
    const heads = rank >= RANK.fair && (['full', 'name'].includes(role) || headingOf(draft.badge).rank > 0);
    if (heads || (cell && cell.toLowerCase() === header?.[at]?.toLowerCase())) return 'heading';
    // Headings in a language that we do not know are words above a column of numbers.
    return !header && draft.badge && numbered && draft.line < numbered.line ? 'heading' : null;
  };
}

/** The roster may have this person as an earlier reading gave them: with a sign on the badge, or with no middle name. */
function rosterFinder(roster: readonly Identity[], columns: Columns): (draft: UncheckedEntry) => Problem | null {
  const known = new Map(roster.map((person) => [keyOf(person), person]));
  return ({ name, badge, cells }) => {
    if (known.size === 0 || !badge) return null;
    const twin =
      known.get(keyOf({ name, badge })) ?? known.get(keyOf({ name, badge: cells[columns.badge ?? -1] || badge }));
    const names = [name, nameIn(cells, columns), nameIn(cells, { ...columns, middle: undefined })];
    return twin && names.some((each) => sameName(twin.name, each)) ? 'on-roster' : null;
  };
}

/** A name with nothing beside it, in a list where people have more, may be the heading of a group or a footer. */
function oddLines(people: readonly UncheckedEntry[]): Set<number> {
  const alone = (draft: UncheckedEntry): boolean => !draft.badge && filledIn(draft).length === 1;
  const others = people.filter((draft) => !alone(draft));
  const wide = shareOf(others, (draft) => filledIn(draft).length > 2) > 0.5;
  const usuallyWhole = shareOf(others, ({ name }) => looksLikeWholeName(name)) > 0.5;
  const [start, end] = [others[0]?.line ?? 0, others.at(-1)?.line ?? Infinity];
  const rare = others.length * 2 >= people.length;
  const apart = ({ line }: UncheckedEntry): boolean => line < start - 1 || line > end + 1;
  const odd = (draft: UncheckedEntry): boolean =>
    apart(draft) || (rare && (wide || (usuallyWhole && !looksLikeWholeName(draft.name))));
  return new Set(people.filter((each) => alone(each) && odd(each)).map(({ line }) => line));
}

/** Who a sheet would add to a roster, and why each other row is left out. */
export function peopleOf(
  sheet: Worksheet,
  roster: readonly Identity[] = [],
  columns: Columns = sheet.columns,
  answers: ImportAnswers = new Map(),
): People {
  const identityOf = identityReader(sheet.rows, columns);
  const [repeatOf, onRoster] = [repeatFinder(sheet, columns), rosterFinder(roster, columns)];
  const problemOf = (draft: UncheckedEntry): Problem | null => {
    const answer = answers.get(draft.line);
    if (answer === false) return 'by-hand';
    const written = { name: nameIn(draft.cells, columns), badge: draft.badge };
    // "Page 1" must not pass for a name with a badge in it.
    const asWritten =
      written.name === draft.name || /[)）\]]/.test(written.name) ? null : notPersonBy(written, filledIn(draft));
    const kind =
      answer || sheet.exported || draft.exact?.includes(columns.name ?? -1)
        ? null
        : (repeatOf(draft) ?? notPersonBy(draft, filledIn(draft)) ?? asWritten);
    return kind ?? (overflows(draft, sheet.width) ? 'extra-cells' : onRoster(draft));
  };
  const drafts = sheet.rows
    .map((row): UncheckedEntry => ({ ...row, ...identityOf(row), problem: null }))
    .map((draft) => ({ ...draft, problem: problemOf(draft) }));
  const entries = checked(drafts, roster);
  const odd = oddLines(drafts.filter(({ problem }) => !problem));
  return { entries, unsure: entries.filter(({ line, problem }) => !problem && odd.has(line) && !answers.has(line)) };
}
