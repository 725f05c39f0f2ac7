import { CARD_SHAPE } from '../../../../felt/art/card';
import { boxAt, clamp, type Point } from '../../../../felt/geometry';
import type { Intent } from '../../../../felt/gestures/carry';
import type { MenuItem } from '../../../../felt/table';
import { t } from '../../../../i18n';
import type { Hand } from '../../procedure/state';
import { formatCard, type Card } from '../../rules/cards';
import { moveAlong, rowOf } from '../card-order';
import { CARD, unsetAt } from '../layout/positions';
import { word, type TableView } from '../view';
import { lightOn } from './drop-targets';

const LENGTH = CARD.large * CARD_SHAPE;

function moveTo(view: TableView, row: readonly Card[], card: Card, position: number): Intent {
  return {
    label: t('paiGow.room.toPosition', { position: position + 1 }),
    run() {
      view.play('slide');
      view.edit((draft) => moveAlong(draft, row, card, position));
    },
  };
}

/** What letting go of a card would do, if it has been dragged to another position in its row. */
export function readCardDrag(view: TableView, hand: Hand, card: Card, to: Point): Intent | undefined {
  const row = rowOf(view, hand);
  const [first, second] = [unsetAt(view.layout, 0), unsetAt(view.layout, 1)];
  const position = clamp(Math.round((to.x - first.x) / (second.x - first.x)), 0, row.length - 1);
  if (Math.abs(to.y - first.y) > LENGTH || position === row.indexOf(card)) return undefined;
  const light = lightOn(boxAt(unsetAt(view.layout, position), CARD.large, LENGTH));
  return { ...moveTo(view, row, card, position), light };
}

/** The same moves for a keyboard or a screen reader: first a card, and then its new position. */
export function moveCardMenu(view: TableView, hand: Hand): MenuItem[] {
  const row = rowOf(view, hand);
  return row
    .filter((card) => !view.draft.low.includes(card))
    .map((card) => ({
      id: `move-${formatCard(card)}`,
      label: word('thing.card', { card: formatCard(card) }),
      items: row.flatMap((each, position) =>
        each === card ? [] : { id: `position-${position + 1}`, ...moveTo(view, row, card, position) },
      ),
    }));
}
