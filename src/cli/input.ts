import { createReadStream } from 'node:fs';
import { InputError } from '../engine/input-error';
import { decoderFor, type Decoder } from '../formats/decode';
import { MAX_JSON_BYTES } from '../formats/json';
import { parseJsonFile } from '../formats/json-file';

export const STANDARD_INPUT = '-';
const MAX_LINE = 1000;

async function* chunksOf(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError('unreadable', { case: code, path, reason: message });
  }
}

/** Stops once it has more than `limit` bytes. That is enough for the caller to reject it, and the input may never end. */
export async function readBytes(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunksOf(path)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

export async function readJson(path: string): Promise<unknown> {
  return parseJsonFile(await readBytes(path, MAX_JSON_BYTES));
}

async function* textOf(path: string): AsyncGenerator<string> {
  let decode: Decoder | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of chunksOf(path)) {
    held = Buffer.concat([held, chunk]);
    if (!decode && held.length < 2) continue;
    decode ??= decoderFor(held);
    yield decode(held, true);
    held = Buffer.alloc(0);
  }
  yield (decode ?? decoderFor(held))(held, false);
}

/** The lines of a text as they arrive, numbered from 1. They may end in LF, CRLF or CR. */
export async function* readLines(path: string): AsyncGenerator<{ text: string; line: number }> {
  let line = 1;
  let unfinished = '';
  let afterReturn = false;
  const checked = (text: string): string => {
    if (text.length > MAX_LINE) throw new InputError('longLine', { limit: MAX_LINE, line });
    return text;
  };

  for await (const piece of textOf(path)) {
    if (piece === '') continue;
    // A CRLF may be cut in two between pieces.
    const texts = (unfinished + (afterReturn ? piece.replace(/^\n/, '') : piece)).split(/\r\n|\r|\n/);
    afterReturn = piece.endsWith('\r');
    unfinished = texts.pop() ?? '';
    for (const text of texts) yield { text: checked(text), line: line++ };
    checked(unfinished);
  }
  yield { text: unfinished, line };
}
