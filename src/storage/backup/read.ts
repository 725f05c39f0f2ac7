import * as v from 'valibot';
import { InputError } from '../../engine/input-error';
import { decoderFor, type Decoder } from '../../formats/decode';
import { checkFormat, validate } from '../../formats/json';
import type { Preferences } from '../browser/preferences';
import type { StoreName } from '../database/database';
import { STORE_NAMES } from '../database/stores';
import { BACKUP_FORMAT, BACKUP_VERSION, MAX_BACKUP_CHOICES, MAX_BACKUP_MEGABYTES } from './format';
import { BackupParser } from './parser';

/** A checked backup. */
export interface Backup {
  /** Each store's records as JSON text, which takes far less memory than objects. */
  readonly stores: ReadonlyMap<StoreName, readonly string[]>;
  /** Null before version 3. */
  readonly choices: Preferences | null;
}

const choicesSchema = v.pipe(v.record(v.string(), v.string()), v.maxEntries(MAX_BACKUP_CHOICES));

async function parseFile(file: Blob, megabytes: number): Promise<unknown> {
  const checkSize = (bytes: number): void => {
    if (bytes > megabytes * 2 ** 20) throw new InputError('tooLarge', { megabytes });
  };
  checkSize(file.size);
  // Some browsers unpack a download by themselves, so the file name cannot be trusted.
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const packed = first === 0x1f && second === 0x8b;
  const reader = (packed ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream()).getReader();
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
export async function readBackup(file: Blob, megabytes: number = MAX_BACKUP_MEGABYTES): Promise<Backup> {
  const json = await parseFile(file, megabytes);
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
      const texts = records.map((text, index) => {
        if (typeof text === 'string') return text;
        throw new InputError('badRecord', { store, number: index + 1 });
      });
      return [name, texts] as const;
    }),
  );
  return { stores: checked, choices };
}
