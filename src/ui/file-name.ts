/** Most file systems allow 255 bytes, and a browser adds to the name, such as " (1)" and ".crdownload". */
const MAX_NAME_BYTES = 180;
/** The date and the start of a fingerprint, which tell one person's files apart. */
const ENDING = /(-\d{4}-\d\d-\d\d)?(-[0-9a-f]{8})?$/;
const UNSAFE = /(?:[^\p{L}\p{M}\p{N}_-]\p{M}*)+/gu;
const LETTER_WITH_MARKS = /.\p{M}{0,8}/gu;

function bytesIn(text: string): number {
  return new TextEncoder().encode(text).length;
}

function truncate(bytes: number, text: string): string {
  let kept = '';
  for (const [letter] of text.matchAll(LETTER_WITH_MARKS)) {
    if (bytesIn(kept + letter) > bytes) break;
    kept += letter;
  }
  return kept;
}

/** A name that any device can save. A long title is cut short before its ending. */
export function fileNameOf(title: string, extension: string): string {
  const safe = title.normalize('NFC').replace(UNSAFE, '_');
  const endsAt = safe.search(ENDING);
  const ending = `${safe.slice(endsAt)}.${extension}`;
  return truncate(MAX_NAME_BYTES - bytesIn(ending), safe.slice(0, endsAt)) + ending;
}
