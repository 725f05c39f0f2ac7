import type { RoundRecord } from '../storage/rounds/round-record';
import { fileNameOf } from './file-name';

const REVOKE_AFTER_MS = 60_000;

/** Hands the browser a file to save. */
export function saveBlob(name: string, blob: Blob): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(blob);
  anchor.download = name;
  anchor.click();
  // Safari reads the blob only after the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(anchor.href), REVOKE_AFTER_MS);
}

/** Hands the browser a JSON file to save, named after `title`. */
export function saveJsonFile(title: string, text: string): void {
  saveBlob(fileNameOf(title, 'json'), new Blob([text], { type: 'application/json' }));
}

/** A round's file, which `dragon-head score` reads. */
export function saveRoundFile({ file }: RoundRecord): void {
  saveJsonFile(`${file.game}-${file.seed}`, `${JSON.stringify(file)}\n`);
}
