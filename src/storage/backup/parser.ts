import { JSONParser, TokenType } from '@streamparser/json';
import { InputError } from '../../engine/input-error';
import { checkDepth, MAX_DEPTH, MAX_JSON_BYTES } from '../../formats/json';
import type { Stored } from '../database/transaction';
import { backupRecordOf, type BackupRecord } from './backup-record';
import { MAX_BACKUP_RECORDS } from './format';

/** A record is inside the file, its `stores`, and one store's list. */
const LIST_DEPTH = 3;
/** How `writeBackup` ends a record's line: before the next record, before the next store, and at the end of the file. */
const LINE_ENDS = [',', '],', ']}}'];

function hasId(record: unknown): record is Stored {
  const id = (record as Partial<Stored> | null)?.id;
  return typeof id === 'string' && id !== '';
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Parses a backup as it arrives, because `JSON.parse` on hundreds of megabytes would use up a tablet's memory. In the
 * result, each record is a `BackupRecord`, or null if it has no id.
 */
export class BackupParser {
  // Without a buffer, the library drops U+FEFF from the middle of a string.
  private readonly parser = new JSONParser({ paths: ['$', '$.stores.*.*'], stringBufferSize: 64 * 1024 });
  private json: unknown;
  private depth = 0;
  private records = 0;
  private unfinishedLine = '';
  /** The record that the library is being given a placeholder for. */
  private parsed: { readonly record: unknown; readonly text: string } | null = null;
  private empty = true;
  private invalid = false;

  constructor() {
    this.parser.onToken = ({ token }) => {
      if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) this.depth--;
      else if ((token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) && ++this.depth > MAX_DEPTH)
        throw new InputError('tooDeep', { depth: MAX_DEPTH });
    };
    this.parser.onValue = ({ value, parent, key }) => {
      if (parent === undefined || key === undefined) this.json = value;
      else Reflect.set(parent, key, this.recordOf(value));
    };
  }

  add(text: string): void {
    this.empty &&= text.trim() === '';
    const [first = '', ...others] = text.split('\n');
    this.unfinishedLine += first;
    for (const next of others) {
      this.addLine(this.unfinishedLine);
      this.unfinishedLine = next;
    }
    // Another program may have saved the whole file as one line.
    if (this.unfinishedLine.length > MAX_JSON_BYTES) {
      this.write(this.unfinishedLine);
      this.unfinishedLine = '';
    }
  }

  /** Invalid JSON is reported only here, so that a damaged gzip file or a wrong encoding is reported first. */
  end(): unknown {
    if (this.empty) throw new InputError('emptyFile');
    this.addLine(this.unfinishedLine);
    if (this.invalid || !this.parser.isEnded) throw new InputError('notJson');
    return this.json;
  }

  /**
   * The app writes one record on each line. `JSON.parse` reads such a line over three times as fast as the library, so
   * the library gets only a placeholder for it. The library reads every other layout by itself.
   */
  private addLine(line: string): void {
    const end = this.depth === LIST_DEPTH && line.startsWith('{') && LINE_ENDS.find((e) => line.endsWith(`}${e}`));
    const text = end ? line.slice(0, -end.length) : '';
    const record = end ? parseOrUndefined(text) : undefined;
    if (record === undefined) return this.write(`${line}\n`);
    checkDepth(record, LIST_DEPTH + 1);
    this.parsed = { record, text };
    this.write(`null${end}\n`);
    this.parsed = null;
  }

  private recordOf(value: unknown): BackupRecord | null {
    if (++this.records > MAX_BACKUP_RECORDS) throw new InputError('tooMany', { records: MAX_BACKUP_RECORDS });
    const { record, text } = this.parsed ?? { record: value, text: JSON.stringify(value) };
    return hasId(record) ? backupRecordOf(record, text) : null;
  }

  private write(text: string): void {
    if (this.invalid) return;
    try {
      this.parser.write(text);
    } catch (error) {
      if (error instanceof InputError) throw error;
      this.invalid = true;
    }
  }
}
