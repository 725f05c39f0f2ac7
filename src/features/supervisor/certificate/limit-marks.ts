import { t } from '../../../i18n';
import type { SheetMark, SheetPart } from './content';
import type { PageWriter } from './page-writer';
import '../words/en/certificate';

/** About a dozen pages. */
const MAX_LISTED = 200;

/** Marks that were waived, or that fail the exam outright, matter most, so they are listed first. */
function priorityOf({ outright, waived }: SheetMark): number {
  return waived !== null ? 2 : Number(outright);
}

/** Writes each part with as many of its marks as a score sheet has room for, and says how many it left out. */
export async function writeParts(
  pages: Pick<PageWriter, 'write'>,
  parts: readonly SheetPart[],
  writePart: (part: SheetPart) => Promise<void>,
): Promise<void> {
  // The first marks of every part are listed before the later marks of any part.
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
