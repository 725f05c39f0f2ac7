import { backArt } from '../../../../felt/art/card';
import { plateArt } from '../../../../felt/art/controls';
import { centre, shift } from '../../../../felt/geometry';
import { carry } from '../../../../felt/gestures/carry';
import { isFlick } from '../../../../felt/gestures/stroke';
import { EMPTY_LAYER, type Interactive, type Layer } from '../../../../felt/interactive';
import { DEPTH, type Sprite } from '../../../../felt/picture';
import { sizeOfHand } from '../../procedure/phases/stub-search';
import { floorTrayArt } from '../art/dealing-furniture';
import { floorBox, pileAt } from '../layout/dealing-furniture';
import { CARD } from '../layout/positions';
import { moveItem, word, type TableView } from '../view';

const FAN_PITCH = 11;

/** During the search, a tap or a flick counts a stack or a hand. Nothing else can be done with it. */
export function countable(view: TableView, slot: number, thing: Interactive): Interactive {
  const { searched } = view.state.dealing;
  if (!searched) return thing;
  const count = moveItem(view, { type: 'search', slot });
  const cards = sizeOfHand(view.state, slot);
  return {
    id: thing.id,
    label: searched.includes(slot) ? word('thing.searched', { name: thing.title ?? thing.label, cards }) : thing.label,
    box: thing.box,
    tap: count.run,
    drag: (from) => carry('none', from, (stroke) => (isFlick(stroke) ? count : undefined)),
  };
}

/** Each hand that has been counted shows its number of cards. The latest is still fanned out. */
function counted({ state, layout }: TableView, slot: number, fanned: boolean): Sprite[] {
  const at = pileAt(layout, state, slot);
  const cards = sizeOfHand(state, slot);
  const fan = Array.from({ length: fanned ? cards : 0 }, (_, index) => ({
    id: `fanned-${slot}-${index}`,
    art: backArt(CARD.seat),
    depth: DEPTH.props + index,
    from: at,
    ...shift(at, (index - (cards - 1) / 2) * FAN_PITCH, -14),
  }));
  const plate = { id: `searched-${slot}`, art: plateArt(String(cards), 28), depth: DEPTH.props + 10 };
  return [...fan, { ...plate, ...shift(at, 0, 30) }];
}

/** The counts that the search has made, and the floor's tray for a deck that is wrong. */
export function stubSearch(view: TableView): Layer {
  const { searched } = view.state.dealing;
  if (!searched) return EMPTY_LAYER;
  const box = floorBox(view.layout);
  const art = floorTrayArt(box.width, box.height, word('print.floor'));
  return {
    sprites: [
      { id: 'floor', art, depth: DEPTH.light + 1, ...centre(box) },
      ...searched.flatMap((slot) => counted(view, slot, slot === searched.at(-1))),
    ],
    things: [{ id: 'floor', label: word('thing.floor'), box, tap: [moveItem(view, { type: 'remove-deck' })] }],
  };
}
