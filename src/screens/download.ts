import type { RoundRecord } from '../records/round-record';

const REVOKE_AFTER_MS = 60_000;

/** Hands the browser a round's file, which `dragon-head score` reads. */
export function saveRoundFile({ file }: RoundRecord): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([`${JSON.stringify(file)}\n`], { type: 'application/json' }));
  anchor.download = `${file.game}-${file.seed.replace(/[^\w-]+/g, '_')}.json`;
  anchor.click();
  // Safari reads the blob only after the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(anchor.href), REVOKE_AFTER_MS);
}
