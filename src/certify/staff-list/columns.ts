import {
  isOtherData,
  looksLikeBadge,
  looksLikeName,
  looksLikeWholeName,
  meansNoBadge,
  shareOf,
  splitName,
} from './cells';
import { headingOf, RANK, type ColumnHeading, type Role } from './headings';
import { isReportText } from './not-people';
import { filledIn, type Row } from './rows';
import { plain } from './vocabulary';

export const FIELDS = ['name', 'first', 'middle', 'last', 'second', 'badge'] as const;
export type Field = (typeof FIELDS)[number];

/** Which column holds each field. A name is one column, or several parts; `second` is a second family name. */
export type Columns = Readonly<Partial<Record<Field, number>>> & { readonly familyFirst?: boolean };

export type ColumnWarning = 'names' | 'badges';

interface Column extends ColumnHeading {
  readonly at: number;
  /** One for each row of the sample. */
  readonly cells: readonly string[];
  readonly filled: readonly string[];
  /** Its cells were marked as text, so they are no dates or phone numbers. */
  readonly exact: boolean;
}

interface Choice {
  readonly columns: Columns;
  readonly sure: boolean;
}

const SAMPLE_ROWS = 200;
const MAJORITY = 0.5;

/** Rows that are likely to be people, so that footers do not count against the columns of a short list. */
function sampleOf(rows: readonly Row[], header: readonly string[] | null): readonly Row[] {
  const top = rows.slice(0, SAMPLE_ROWS);
  const likely = top.filter((row) => row.cells.join() !== header?.join() && !isReportText(filledIn(row)[0] ?? ''));
  const wide = likely.filter((row) => filledIn(row).length > 1);
  if (wide.length * 3 >= likely.length && wide.length > 0) return wide;
  return likely.length > 0 ? likely : top;
}

function columnsIn(rows: readonly Row[], header: readonly string[] | null): Column[] {
  const width = Math.max(header?.length ?? 0, ...rows.map(({ cells }) => cells.length));
  return Array.from({ length: width }, (_, at) => {
    const cells = rows.map((row) => row.cells[at] ?? '');
    const filled = cells.filter((cell) => cell && !meansNoBadge(cell));
    return { ...headingOf(header?.[at]), at, cells, filled, exact: rows.some((row) => row.exact?.includes(at)) };
  });
}

function variety({ filled }: Column): number {
  return new Set(filled).size / Math.max(filled.length, 1);
}

function namesShare({ filled }: Column): number {
  return shareOf(filled, (cell) => looksLikeName(splitName(cell).name));
}

function wholeShare({ filled }: Column): number {
  return shareOf(filled, (cell) => looksLikeWholeName(splitName(cell).name));
}

/** Whether the cells of one column mostly hold those of another. */
function contains(whole: Column, part: Column): boolean {
  const pairs = part.cells.map((cell, i) => [plain(whole.cells[i] ?? ''), plain(cell)] as const).filter(([, b]) => b);
  return shareOf(pairs, ([a, b]) => a !== b && a.includes(b)) > MAJORITY;
}

/** The heading counts most, but a column that repeats itself or is mostly empty is not the list of people. */
function nameScore(column: Column): number {
  const filled = column.filled.length / column.cells.length;
  // "Name" could be the name of anything, but "Employee" is a person.
  const weight = column.rank + (column.role === 'who' ? 1.25 : 1);
  return weight * namesShare(column) * variety(column) * filled * (1 + wholeShare(column) / 2);
}

function wholeName(all: readonly Column[]): { column: Column; sure: boolean } | undefined {
  const [column, next] = all
    .filter((each) => ['full', 'name', 'who', 'unknown'].includes(each.role) && namesShare(each) >= MAJORITY)
    .map((each) => ({ ...each, score: nameScore(each) }))
    .sort((a, b) => b.score - a.score);
  if (!column) return undefined;
  const rival = next && next.rank >= column.rank && next.score > column.score * 0.7 && !sharesWords(column, next);
  const repeats = column.filled.length > 3 && variety(column) <= MAJORITY && all.some(hasOwnBadges);
  return { column, sure: column.rank >= RANK.weak && !rival && !repeats };
}

function hasOwnBadges(column: Column): boolean {
  return column.role === 'badge' && column.rank >= RANK.fair && variety(column) === 1;
}

/** "Lee, Ann" beside "Ann Lee" is the same person twice, and no reason to ask. */
function sharesWords(a: Column, b: Column): boolean {
  const shared = a.cells.map((cell, i) => cell.split(/[ ,]+/).some((word) => word && b.cells[i]?.includes(word)));
  return shareOf(shared, Boolean) > MAJORITY;
}

function best(all: readonly Column[], role: Role): Column | undefined {
  const fitting = all.filter((column) => column.role === role && namesShare(column) >= MAJORITY);
  return fitting.sort((a, b) => b.rank - a.rank)[0];
}

/** Beside a column of family names, "Nombre" is the given name. Beside given names, "Nom" is the family name. */
function nameParts(all: readonly Column[]): { first: Column; last: Column } | undefined {
  const [first, last, name] = [best(all, 'first'), best(all, 'last'), best(all, 'name')];
  if (first && last) return { first, last };
  if (!name || name.rank < RANK.fair) return undefined;
  if (last && !contains(name, last)) return { first: name, last };
  return first && first.rank >= RANK.fair && !contains(name, first) ? { first, last: name } : undefined;
}

function nameColumns(all: readonly Column[]): Choice {
  const whole = wholeName(all);
  const parts = nameParts(all);
  if (parts) {
    const { first, last } = parts;
    const agrees =
      whole && whole.column.rank >= RANK.fair && [first, last].every((part) => contains(whole.column, part));
    if (agrees) return { columns: { name: whole.column.at }, sure: true };
    const [middle, second] = [best(all, 'middle'), best(all, 'second')].map((part) =>
      part && part.rank > RANK.hint ? part.at : undefined,
    );
    return {
      columns: { first: first.at, middle, last: last.at, second, familyFirst: last.familyFirst },
      sure: Math.min(first.rank, last.rank) > RANK.hint,
    };
  }
  if (whole && whole.column.rank > 0) return { columns: { name: whole.column.at }, sure: whole.sure };
  return guessedName(all, whole?.column);
}

/** With no heading for whole names, two neighbouring columns of single words are taken as the parts of one. */
function guessedName(all: readonly Column[], likeliest: Column | undefined): Choice {
  const headed = best(all, 'first') ?? best(all, 'last');
  const single = (column: Column | undefined): column is Column =>
    column !== undefined && column.role !== 'other' && namesShare(column) > MAJORITY && wholeShare(column) <= MAJORITY;
  const at = all.findIndex((column, i) => single(column) && single(all[i + 1]));
  if (at >= 0 && !(likeliest && wholeShare(likeliest) > MAJORITY)) {
    const reversed = all[at]?.role === 'last' || all[at + 1]?.role === 'first';
    return { columns: reversed ? { first: at + 1, last: at } : { first: at, last: at + 1 }, sure: false };
  }
  const column = headed ?? likeliest ?? all.find(({ role }) => ['full', 'name', 'who'].includes(role));
  return { columns: { name: column?.at ?? (all.some(({ role }) => role !== 'unknown') ? undefined : 0) }, sure: false };
}

function countsRows({ filled }: Column): boolean {
  const numbers = filled.map((cell) => (/^(0|[1-9]\d*)\.?$/.test(cell) ? Number(cell) : NaN));
  const steps = numbers.map((number, i) => number <= 1 || number === (numbers[i - 1] ?? NaN) + 1);
  return shareOf(steps, Boolean) > 0.8;
}

/** 0 if the column cannot hold badges. The less its heading says, the more its cells have to look like badges. */
function badgeRank(column: Column, people: number): number {
  const { role, rank, filled, exact } = column;
  if (!['badge', 'who', 'unknown'].includes(role) || filled.length === 0) return 0;
  const distinct = new Set(filled).size;
  const repeats = filled.length > 3 && distinct * 2 <= Math.min(people, filled.length);
  if (repeats && (rank < RANK.strong || shareOf(filled, looksLikeBadge) <= MAJORITY)) return 0;
  if (role === 'badge' && rank >= RANK.fair) return !exact && shareOf(filled, isOtherData) > MAJORITY ? 0 : rank;
  const coded = shareOf(filled, looksLikeBadge) > MAJORITY;
  if (role === 'badge' && rank === RANK.weak && !coded) return shareOf(filled, isOtherData) > MAJORITY ? 0 : RANK.hint;
  if (!coded) return 0;
  if (countsRows(column)) return rank >= RANK.weak ? 0.25 : 0;
  if (rank > 0) return rank;
  const regular = shareOf(filled, (cell) => /^\D*\d.{1,8}$/.test(cell) && !/^(19|20)\d\d$|[.,]/.test(cell)) > MAJORITY;
  return regular && distinct >= filled.length * 0.8 ? 0.5 : 0;
}

function badgeColumn(all: readonly Column[], names: Columns): Choice {
  const used = FIELDS.map((field) => names[field]);
  const named = all.filter(({ at }) => used.includes(at));
  const people = new Set(all[0]?.cells.map((_, i) => named.map(({ cells }) => cells[i]).join())).size;
  const free = all.filter(({ at }) => !used.includes(at));
  const [chosen, next] = free
    .map((column) => ({ column, rank: badgeRank(column, people) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank || b.column.filled.length - a.column.filled.length);
  const rank = chosen?.rank ?? 0;
  const inNames = shareOf(all[names.name ?? -1]?.filled ?? [], (cell) => splitName(cell).badge !== '') > MAJORITY;
  if (inNames && rank < RANK.fair) return { columns: {}, sure: true };
  const passedOver = free.find((column) => column.role === 'badge' && column.rank >= RANK.fair && column.rank > rank);
  // Where the column for staff numbers is empty, a bare "ID" is the system's own number.
  if (passedOver?.filled.length === 0 && rank < RANK.fair) return { columns: { badge: passedOver.at }, sure: !chosen };
  if (!chosen) return { columns: {}, sure: !passedOver };
  const rival = next?.rank === rank && next.column.cells.join() !== chosen.column.cells.join();
  const sparse = next && next.rank >= RANK.fair && chosen.column.filled.length * 2 < next.column.filled.length;
  return {
    columns: { badge: chosen.column.at },
    sure: rank >= RANK.weak && !rival && !sparse && !passedOver?.filled.length,
  };
}

/** Chooses the columns by their headings and by what is in them. */
export function chooseColumns(
  rows: readonly Row[],
  header: readonly string[] | null,
): { columns: Columns; doubts: ColumnWarning[] } {
  const all = columnsIn(sampleOf(rows, header), header);
  const names = nameColumns(all);
  const badge = badgeColumn(all, names.columns);
  return {
    columns: { ...names.columns, ...badge.columns },
    doubts: [...(names.sure ? [] : ['names' as const]), ...(badge.sure ? [] : ['badges' as const])],
  };
}
