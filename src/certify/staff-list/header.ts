import { isOtherData, looksLikeBadge } from './cells';
import { headingOf, RANK, type ColumnHeading } from './headings';
import { filledIn, TOP_ROWS, type Row } from './rows';

export interface Header {
  /** The first and last lines that it takes up. */
  readonly from: number;
  readonly to: number;
  readonly cells: readonly string[];
  readonly score: number;
}

function holdsData(cells: readonly string[]): boolean {
  return cells.some((cell) => looksLikeBadge(cell) || isOtherData(cell));
}

function namesField({ role, rank }: ColumnHeading): boolean {
  return rank >= RANK.weak && role !== 'who';
}

/** "Dealer" may head the names, but it may also be a title, or what someone in the list does. */
function headsNames(row: Row, headings: readonly ColumnHeading[], top: readonly Row[]): boolean {
  const at = headings.findIndex(({ role }) => role === 'who');
  if (at < 0 || holdsData(row.cells) || headingOf(filledIn(row)[0]).role === 'unknown') return false;
  const others = top.filter(({ cells }) => cells.join() !== row.cells.join());
  const late = others.some((other) => other.line < row.line && other.cells.some(looksLikeBadge));
  return !late && !others.some((other) => other.line > row.line && headingOf(other.cells[at]).role === 'who');
}

/** How likely a row is to be the header: 0 if it is not, and more for each field that it names. */
function scoreOf(row: Row, top: readonly Row[]): number {
  const headings = row.cells.map((cell) => headingOf(cell));
  const named = headings.some(({ role, rank }) => (role === 'name' || role === 'full') && rank >= RANK.weak);
  // Ho and Mi are headings for parts of a name, and also people's names.
  const significant = headings.filter(
    (each) => namesField(each) && (named || !(each.familyFirst || each.role === 'middle')),
  );
  const fields = new Set(significant.map(({ role }) => role)).size;
  const known = headings.filter(({ role }) => role !== 'unknown').length;
  if (fields < 2 && !named && holdsData(row.cells)) return 0;
  if (fields > 0) return fields + known / (known + 1);
  const hinted =
    known > 1 && !holdsData(row.cells) && headings.some((each) => each.rank === RANK.hint && !each.familyFirst);
  return hinted || headsNames(row, headings, top) ? known / (known + 1) : 0;
}

/** Merged cells put "Name" and "Badge" on one row, and "First" and "Last" on the next. */
function joined(upper: Row | undefined, lower: Row | undefined): string[] | undefined {
  if (!upper || !lower || lower.line !== upper.line + 1 || holdsData([...upper.cells, ...lower.cells]))
    return undefined;
  const roles = lower.cells.map((cell) => headingOf(cell).role);
  if (!roles.includes('last') || filledIn(upper).length < 2 || filledIn(lower).length < 2) return undefined;
  const width = Math.max(upper.cells.length, lower.cells.length);
  return Array.from({ length: width }, (_, at) => lower.cells[at] || (upper.cells[at] ?? ''));
}

export function headerOf(rows: readonly Row[]): Header | undefined {
  const top = rows.slice(0, TOP_ROWS);
  const scores = top.map((row) => scoreOf(row, top));
  const score = Math.max(0, ...scores);
  const at = scores.indexOf(score);
  const row = top[at];
  if (!row || score === 0) return undefined;
  const [above, below] = [joined(top[at - 1], row), joined(row, top[at + 1])];
  if (below) return { from: row.line, to: row.line + 1, cells: below, score };
  return { from: above ? row.line - 1 : row.line, to: row.line, cells: above ?? row.cells, score };
}
