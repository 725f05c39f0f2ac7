/** `0:07`, `12:40`. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

const WORDS_A_MINUTE = 220;
const GLANCE_MS = 900;

/** How long a sentence must stay in view. It counts letters, as not every language puts spaces between words. */
export function readingTime(text: string): number {
  return GLANCE_MS + Math.round((text.length / 5.5 / WORDS_A_MINUTE) * 60_000);
}
