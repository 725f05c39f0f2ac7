import { InputError } from '../../engine/input-error';
import { MAX_DEPTH } from '../../formats/json';
import { MAX_BACKUP_RECORDS } from './format';

/** The file, its `stores`, one store's list, and a record in it. */
const RECORD_DEPTH = 4;

/**
 * Cuts the records out of a backup's JSON as it arrives, since `JSON.parse` on hundreds of megabytes would exhaust a
 * tablet. It only follows brackets and strings: each part is parsed properly afterwards.
 */
export class Splitter {
  /** The JSON that is left, with `[n]` in place of the nth record. */
  outline = '';
  readonly records: string[] = [];
  private record = '';
  private depth = 0;
  private inString = false;
  private escaped = false;

  add(text: string): void {
    let from = 0;
    for (let at = 0; at < text.length; at++) {
      const letter = text[at];
      if (this.escaped) this.escaped = false;
      else if (letter === '"') this.inString = !this.inString;
      else if (this.inString) this.escaped = letter === '\\';
      else if (letter === '{' || letter === '[') {
        if (++this.depth > MAX_DEPTH) throw new InputError('tooDeep', { depth: MAX_DEPTH });
        if (this.depth !== RECORD_DEPTH) continue;
        this.outline += `${text.slice(from, at)}[${this.records.length}]`;
        from = at;
      } else if ((letter === '}' || letter === ']') && this.depth-- === RECORD_DEPTH) {
        this.records.push(this.record + text.slice(from, at + 1));
        if (this.records.length > MAX_BACKUP_RECORDS) throw new InputError('tooMany', { records: MAX_BACKUP_RECORDS });
        this.record = '';
        from = at + 1;
      }
    }
    if (this.depth >= RECORD_DEPTH) this.record += text.slice(from);
    else this.outline += text.slice(from);
  }
}
