import * as v from 'valibot';
import { InputError } from '../../engine/input-error';
import { decoderFor, type Decoder } from '../../formats/decode';
import { checkFormat, validate } from '../../formats/json';
import type { Preferences } from '../browser/preferences';
import type { StoreName } from '../database/database';
import { STORE_NAMES } from '../database/stores';
import type { OnProgress } from '../database/transaction';
import type { BackupRecord } from './backup-record';
import { BACKUP_FORMAT, BACKUP_VERSION, MAX_BACKUP_CHOICES, MAX_BACKUP_MEGABYTES } from './format';
import { BackupParser } from './parser';

/** A checked backup. */
export interface Backup {
  readonly stores: ReadonlyMap<StoreName, readonly BackupRecord[]>;
  /** Null before version 3. */
  readonly choices: Preferences | null;
}

const choicesSchema = v.pipe(v.record(v.string(), v.string()), v.maxEntries(MAX_BACKUP_CHOICES));

/** A slice unpacks to about ten times this. The page can draw between two slices. */
const SLICE_BYTES = 256 * 1024;

function slicesOf(file: Blob, onProgress?: OnProgress): ReadableStream<Uint8Array<ArrayBuffer>> {
  let start = 0;
  return new ReadableStream({
    async pull(controller) {
      if (start >= file.size) return controller.close();
      onProgress?.(start / file.size);
      controller.enqueue(new Uint8Array(await file.slice(start, (start += SLICE_BYTES)).arrayBuffer()));
    },
  });
}

async function parseFile(file: Blob, megabytes: number, onProgress?: OnProgress): Promise<unknown> {
  const checkSize = (bytes: number): void => {
    if (bytes > megabytes * 2 ** 20) throw new InputError('tooLarge', { megabytes });
  };
  checkSize(file.size);
  // Some browsers unpack a download by themselves, so the file name cannot be trusted.
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const packed = first === 0x1f && second === 0x8b;
  const slices = slicesOf(file, onProgress);
  const reader = (packed ? slices.pipeThrough(new DecompressionStream('gzip')) : slices).getReader();
  const parser = new BackupParser();
  let decode: Decoder | undefined;
  try {
    for (let size = 0, piece = await reader.read(); !piece.done; piece = await reader.read()) {
      checkSize((size += piece.value.length));
      decode ??= decoderFor(piece.value);
      parser.add(decode(piece.value, true));
    }
  } catch (error) {
    reader.cancel().catch(() => undefined);
    throw error instanceof InputError ? error : new InputError('damagedFile');
  }
  parser.add(decode?.(new Uint8Array(), false) ?? '');
  return parser.end();
}

/** Reads a backup, gzipped or plain, in UTF-8 or UTF-16. Throws an InputError that names whatever is wrong with it. */
export async function readBackup(
  file: Blob,
  megabytes: number = MAX_BACKUP_MEGABYTES,
  onProgress?: OnProgress,
): Promise<Backup> {
  const json = await parseFile(file, megabytes, onProgress);
  checkFormat(json, BACKUP_FORMAT, BACKUP_VERSION);
  const { stores, choices = null } = validate(
    v.object({ stores: v.record(v.string(), v.array(v.unknown())), choices: v.optional(choicesSchema) }),
    json,
  );
  const checked = new Map(
    Object.entries(stores).map(([store, records]) => {
      const name = STORE_NAMES.find((each) => each === store);
      // Restoring the rest would quietly drop these records.
      if (!name) throw new InputError('unknownStore', { store: store.slice(0, 40) });
      const index = records.indexOf(null);
      if (index >= 0) throw new InputError('badRecord', { store, number: index + 1 });
      return [name, records as BackupRecord[]] as const;
    }),
  );
  return { stores: checked, choices };
}
