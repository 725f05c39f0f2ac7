import { t } from '../../../i18n';
import type { SheetMark, SheetPart } from './content';
import type { PageWriter } from './page-writer';
import '../words/en/certificate';

/** About a dozen pages. */
const MAX_LISTED = 200;

/** A mark that fails the exam, or that was waived, bears most on the result. */
function priorityOf({ outright, waived }: SheetMark): number {
  return waived !== null ? 2 : Number(outright);
}

/** Writes each part with as many of its marks as a score sheet has room for, and says how many it left out. */
export async function writeParts(
  pages: Pick<PageWriter, 'write'>,
  parts: readonly SheetPart[],
  writePart: (part: SheetPart) => Promise<void>,
): Promise<void> {
  // Every part keeps its first marks before any keeps its later ones.
  const ranked = parts
    .flatMap(({ marks }) => marks.map((mark, place) => ({ mark, place })))
    .sort((a, b) => priorityOf(b.mark) - priorityOf(a.mark) || a.place - b.place);
  const listed = new Set(ranked.slice(0, MAX_LISTED).map(({ mark }) => mark));
  for (const part of parts) {
    const marks = part.marks.filter((mark, place) => listed.has(mark) || place === 0);
    await writePart({ ...part, marks });
    const count = part.marks.length - marks.length;
    if (count > 0) await pages.write(t('certificate.leftOut', { count }), { indent: 14, gap: 3 });
  }
}
