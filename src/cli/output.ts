import { t } from '../i18n';

/** The exit statuses other than 0. */
export const VERIFICATION_FAILED = 1;
export const BAD_INPUT = 2;
export const INTERNAL_ERROR = 70;

/** Writes a line, and waits for a slow reader so that long output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await new Promise((resolve) => process.stdout.once('drain', resolve));
}

/** Text that quotes someone's input, with no line breaks or terminal escapes left in it. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ').trimEnd();
}

/** Writes exactly one line to standard error. */
export function printError(reason: string): void {
  process.stderr.write(`${oneLine(t('cli.failure', { reason }))}\n`);
}
