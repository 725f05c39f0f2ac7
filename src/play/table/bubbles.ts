import type { Speech } from '../../engine/game';
import type { TableWords } from '../../i18n/table-language';

const MAX_BUBBLES = 2;

/** A line that is in view. The bubbles are also the queue for the voice, so speech cannot pile up. */
export interface Bubble extends TableWords {
  readonly id: string;
  readonly by: Speech['by'];
  /** There has not yet been time to read it. */
  readonly unread: boolean;
  /** The voice has not yet finished it. */
  readonly unsaid: boolean;
}

export function stillShown(bubbles: readonly Bubble[]): Bubble[] {
  return bubbles.filter(({ unread, unsaid }) => unread || unsaid);
}

/**
 * Adds the lines of one action. Bubbles hide the felt, so a new one replaces the trainee's own words, and any that it
 * repeats. The trainee's call is said at once, and if it is answered, it stays only until it has been said.
 */
export function addBubbles(shown: readonly Bubble[], fresh: readonly Bubble[]): Bubble[] {
  const interrupts = fresh.some(({ by }) => by === 'dealer');
  const kept = shown.map((old) => ({
    ...old,
    unread: old.unread && old.by !== 'dealer',
    unsaid: old.unsaid && !interrupts,
  }));
  const added = fresh.map((line) =>
    line.by === 'dealer' && line !== fresh.at(-1) ? { ...line, unread: false } : line,
  );
  const distinct = [...kept, ...added].filter(
    (line, index, all) => !all.slice(index + 1).some(({ text }) => text === line.text),
  );
  return stillShown(distinct).slice(-MAX_BUBBLES);
}
