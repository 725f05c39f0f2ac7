import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { pipeline as pipe } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import * as v from 'valibot';
import { InputError } from '../../engine/input-error';
import { checkFormat } from '../../formats/json';
import { timeSchema } from '../../formats/time';
import { MB } from '../../school/api/route';
import { newId } from '../database/ids';

// Gzipped lines of JSON: the heading, then each table's name and columns followed by its rows, then a checksum.

const FORMAT = 'dragon-head/school-backup';
const VERSION = 1;
/** Several times the largest body that a route takes. */
const MAX_LINE_LENGTH = 64 * MB;
/** Level 3 is about twice as quick as the default, and its file is little larger. */
const GZIP_LEVEL = 3;

const headingSchema = v.object({ madeAt: timeSchema, migrations: v.array(v.string()), signingKey: v.string() });
const tableSchema = v.object({ table: v.string(), columns: v.array(v.string()) });
const endSchema = v.object({ sha256: v.string() });

export type Heading = v.InferOutput<typeof headingSchema>;
export type TableStart = v.InferOutput<typeof tableSchema>;
export type Row = readonly (string | number | null)[];
/** Rows come in batches, because waiting for each one would take longer than handling it. */
export type Piece = TableStart | { readonly rows: readonly Row[] };

async function* textOf(heading: Heading, pieces: AsyncIterable<Piece>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const lines = (values: readonly unknown[]): string => {
    const text = values.map((value) => `${JSON.stringify(value)}\n`).join('');
    hash.update(text);
    return text;
  };
  yield lines([{ format: FORMAT, version: VERSION, ...heading }]);
  for await (const piece of pieces) yield lines('rows' in piece ? piece.rows : [piece]);
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** The file appears only once it is whole and on the disk, so a failure leaves an earlier backup as it was. */
export async function writeBackupFile(path: string, heading: Heading, pieces: AsyncIterable<Piece>): Promise<void> {
  const draft = `${path}.${newId()}.partial`;
  try {
    const file = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
    await pipe(textOf(heading, pieces), createGzip({ level: GZIP_LEVEL }), file);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true }).catch(() => undefined);
  }
}

/** A program that carried the file may have unpacked it. */
async function unpacked(path: string): Promise<Readable> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(2)).finally(() => file.close());
  const stream = createReadStream(path);
  return buffer[0] === 0x1f && buffer[1] === 0x8b ? pipeline(stream, createGunzip(), () => undefined) : stream;
}

function faultOf(error: unknown, path: string): InputError {
  if (error instanceof InputError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (code.startsWith('Z_')) return new InputError(code === 'Z_BUF_ERROR' ? 'backupCutOff' : 'backupDamaged');
  return new InputError('unreadable', { case: code, path, reason: message });
}

/** The lines that are not blank, some at a time. */
async function* linesOf(path: string): AsyncGenerator<string[], void> {
  let unfinished = '';
  try {
    for await (const text of (await unpacked(path)).setEncoding('utf8') as AsyncIterable<string>) {
      const [first = '', ...others] = text.split('\n');
      const lines = [unfinished + first, ...others];
      unfinished = lines.pop() ?? '';
      if (unfinished.length > MAX_LINE_LENGTH) throw new InputError('notSchoolBackup');
      yield lines.map((line) => line.trim()).filter(Boolean);
    }
  } catch (error) {
    throw faultOf(error, path);
  }
  if (unfinished.trim()) yield [unfinished.trim()];
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export async function readHeading(path: string): Promise<Heading> {
  for await (const [line] of linesOf(path)) {
    if (line === undefined) continue;
    if (line.includes('"dragon-head/backup"')) throw new InputError('notSchoolBackup', { case: 'tablet' });
    if (!line.includes(`"${FORMAT}"`)) throw new InputError('notSchoolBackup');
    const json = parseLine(line);
    if (json !== undefined) checkFormat(json, FORMAT, VERSION);
    if (!v.is(headingSchema, json)) throw new InputError('backupDamaged');
    return json;
  }
  throw new InputError('emptyFile');
}

/** Everything after the heading. It throws before it ends if the file is cut off or has been changed. */
export async function* readPieces(path: string): AsyncGenerator<Piece, void> {
  const hash = createHash('sha256');
  let state = 'heading' as 'heading' | 'tables' | 'broken' | 'ended';
  for await (const lines of linesOf(path)) {
    let rows: Row[] = [];
    for (const line of lines) {
      if (state === 'ended' || state === 'broken') throw new InputError('backupDamaged');
      const json = parseLine(line);
      if (state === 'heading') state = 'tables';
      else if (Array.isArray(json)) rows.push(json as Row);
      else if (v.is(tableSchema, json)) {
        yield* [{ rows }, json];
        rows = [];
      } else if (v.is(endSchema, json)) {
        if (json.sha256 !== hash.copy().digest('hex')) throw new InputError('backupDamaged');
        state = 'ended';
      } else state = 'broken';
      hash.update(`${line}\n`);
    }
    yield { rows };
  }
  if (state !== 'ended') throw new InputError('backupCutOff');
}
