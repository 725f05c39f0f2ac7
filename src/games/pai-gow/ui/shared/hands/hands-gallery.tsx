import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../i18n';
import { HAND_MOVES, type HandMove } from './hand-moves';
import { HandsDemo } from './hands-demo';
import './hands-gallery.css';

/** Every move that the dealer's hands show, one at a time. */
export function HandsGallery(): VNode {
  const [shown, setShown] = useState<HandMove>('riffle');
  return (
    <>
      <div class="buttons hands-moves">
        {HAND_MOVES.map((move) => (
          <button
            key={move}
            type="button"
            class={move === shown ? 'button primary' : 'button'}
            data-hand-move={move}
            aria-pressed={move === shown}
            onClick={() => setShown(move)}
          >
            {t(`paiGow.table.move.${move}`)}
          </button>
        ))}
      </div>
      <HandsDemo move={shown} />
    </>
  );
}
