import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../engine/game';
import type { Mark } from '../../engine/mark';
import type { Handle } from '../../felt/table';
import { t } from '../../text';
import type { GameKit } from '../game-kit';
import { IconButton } from '../parts/icon';
import { MarkWords, markText } from '../parts/mark-words';
import { SeverityBadge } from '../parts/severity';
import { placeClear } from '../play/placing';
import { usePlaced } from '../play/use-placed';

/** More than one action ever earns, but a stored round can state any marks. */
const AT_ONCE = 10;

interface MarkNoteProps {
  readonly kit: GameKit;
  readonly marks: readonly Mark[];
  readonly handles: readonly Handle[];
  /** The moves whose things must stay in view. */
  readonly moves: readonly Move[];
  readonly onTakeOver: ((mark: Mark) => void) | undefined;
  readonly onClose: () => void;
}

/** The marks that the action just shown earned. */
export function MarkNote({ kit, marks, handles, moves, onTakeOver, onClose }: MarkNoteProps): VNode {
  const [shown, setShown] = useState(AT_ONCE);
  const ref = usePlaced<HTMLDivElement>(
    (size, stage) => {
      const needed = handles.filter(({ id }) => moves.some((move) => kit.needsInView(move, id)));
      return placeClear(
        needed.map(({ box }) => box),
        handles.map(({ box }) => box),
        size,
        stage,
      );
    },
    [handles, marks[0], shown],
  );
  return (
    <div ref={ref} class="slip-card mark-note" role="status">
      {marks.slice(0, shown).map((mark, index) => (
        <article key={index} class={mark.severity} data-slip={mark.id}>
          <header>
            <SeverityBadge severity={mark.severity} />
            <h2>{markText(kit.words, mark, 'title')}</h2>
          </header>
          <MarkWords kit={kit} mark={mark} showDue />
          {!onTakeOver && <p class="quiet">{t('learn.replay.mended')}</p>}
          {onTakeOver && (
            <button type="button" class="button primary" data-take-over onClick={() => onTakeOver(mark)}>
              {t('learn.replay.takeOver')}
            </button>
          )}
        </article>
      ))}
      {shown < marks.length && (
        <button type="button" class="button" data-more-marks onClick={() => setShown(shown + AT_ONCE)}>
          {t('card.showMore')}
        </button>
      )}
      <IconButton icon="close" label={t('close')} onClick={onClose} />
    </div>
  );
}
