/** A link that was found in some text. Its host and path are ignored, because any copy of the app can open it. */
export type PastedLink =
  | {
      readonly kind: 'house' | 'exam';
      /**
       * Candidates for the packed part, shortest first. Only the checksum can tell where a link that was split into
       * lines ends.
       */
      readonly readings: readonly string[];
    }
  | { readonly kind: 'round'; readonly query: string }
  | { readonly kind: 'classroom'; readonly query: string; readonly hash: string };

/** Enough for the longest link, at 60 characters a line. */
const MAX_LINES = 200;

/** Chat apps insert invisible characters, and mail filters wrap the whole link in a link of their own. */
function unwrapped(text: string): string {
  const visible = text.replace(/\p{Cf}/gu, '').replaceAll('&amp;', '&');
  return visible.replace(/https?%3A[^\s&]+|%23(\/|%2F)(house|exam)(\/|%2F)/gi, (encoded) => {
    try {
      return decodeURIComponent(encoded);
    } catch {
      return encoded;
    }
  });
}

/** A full stop after a link belongs to the sentence. */
function withoutFullStop(text: string): string {
  return text.replace(/\.{1,3}$/, '');
}

/** The first link to a house or an exam in the text, or else to a round. */
export function findLink(pasted: string): PastedLink | null {
  const text = unwrapped(pasted);
  // Mail breaks a long link into lines, and a reply puts `>` before each.
  const [, kind, packed = ''] = /#\/(house|exam)\/([\w.\s>-]*)/.exec(text) ?? [];
  if (kind === 'house' || kind === 'exam') {
    const lines = packed.split(/[\s>]+/, MAX_LINES);
    return { kind, readings: lines.map((_, last) => withoutFullStop(lines.slice(0, last + 1).join(''))) };
  }
  const [, search = '', hash] = /(?:\?([\w=&%+.~-]{0,9000}))?(#\/classroom\/[\w/:-]+)/.exec(text) ?? [];
  if (hash) return { kind: 'classroom', query: search, hash };
  const queries = text.match(/\?[\w=&%+.,*~-]+/g) ?? [];
  const query = queries.find((each) => new URLSearchParams(each).has('seed'));
  return query ? { kind: 'round', query: withoutFullStop(query.slice(1)).replace(/,$/, '') } : null;
}
