const TOKEN = /\s*(?:([{[])|([}\]])|([,:])|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|-?\d[\d.eE+-]*|true|false|null)/y;

/**
 * The line on which JSON that will not parse goes wrong, for someone who edited it by hand. Browsers do not agree on
 * whether to say. Undefined when it is no JSON from the start, or only stops too soon.
 */
export function lineOfFault(text: string): number | undefined {
  const lineAt = (at: number): number => text.slice(0, at).split('\n').length;
  let last: 'open' | 'sign' | 'value' = 'open';
  let at = 0;
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const [, open, close, sign] = token;
    // A comma too many, or one too few, belongs to the line of the token before.
    if (close ? last === 'sign' : Boolean(sign) !== (last === 'value')) return lineAt(at);
    last = open ? 'open' : sign ? 'sign' : 'value';
    at = TOKEN.lastIndex;
  }
  const rest = text.slice(at);
  return at > 0 && /[}\]]\s*$/.test(rest) ? lineAt(at + rest.search(/\S/)) : undefined;
}
