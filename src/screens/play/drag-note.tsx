import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { IdleDrag } from '../../felt/idle-drag';
import { addWords, hasWords, t } from '../../text';
import { dragNote as words } from '../../text/en/drag-note';
import { readingTime } from '../format';

addWords('dragNote', words, 'drag-note');

/**
 * A game explains its own kinds of thing under `<game>.table.<why>.<kind>`, with the step of the round as the case.
 * The kind is the first word of a thing's id, or `none` for a drag that began beside any thing.
 */
export function explainDrag(game: string, step: string, { why, thing = 'none' }: IdleDrag): string {
  const own = `${game}.table.${why}.${thing.split('-')[0] ?? ''}`;
  return hasWords(own) ? t(own, { case: step }) : t(`dragNote.${why}`);
}

/** Says why a drag did nothing, for long enough to read twice. */
export function DragNote({ text, onRead }: { text: string; onRead: () => void }): VNode {
  useEffect(() => {
    const timer = setTimeout(onRead, 2 * readingTime(text));
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="wait-hint" role="status" data-drag-note>
      {text}
    </p>
  );
}
