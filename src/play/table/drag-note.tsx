import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { IdleDrag } from '../../felt/idle-drag';
import type { Handle } from '../../felt/table';
import { t, tOptional } from '../../i18n';
import { readingTime } from '../../i18n/format';
import { usePositionedClear } from './popup-position';
import '../words/en/play';
import './drag-note.css';

/**
 * A game can explain its own objects under `<game>.table.<why>.<kind>`, with the step of the round as the case. The
 * kind is the first word of the object's id, or `none` for a drag that began on no object.
 */
export function explainDrag(game: string, step: string, { why, thing = 'none', note }: IdleDrag): string {
  const own = `${game}.table.${why}.${thing.split('-')[0] ?? ''}`;
  return note ?? tOptional(own, { case: step }) ?? t(`dragNote.${why}`);
}

interface DragNoteProps {
  readonly text: string;
  readonly handles: readonly Handle[];
  /** The ids of the objects that it must not hide. */
  readonly inView: readonly (string | undefined)[];
  readonly onRead: () => void;
}

/** Says why a drag did nothing, for long enough to read twice. */
export function DragNote({ text, handles, inView, onRead }: DragNoteProps): VNode {
  const ref = usePositionedClear<HTMLParagraphElement>(handles, (id) => inView.includes(id), [text]);
  useEffect(() => {
    const timer = setTimeout(onRead, 2 * readingTime(text));
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p ref={ref} class="drag-note" role="status" data-drag-note>
      {text}
    </p>
  );
}
