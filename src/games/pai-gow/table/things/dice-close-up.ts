import { roundedRect } from '../../../../felt/art/pen';
import { centre, type Box } from '../../../../felt/geometry';
import { EMPTY_LAYER, type Layer } from '../../../../felt/interactive';
import { forearmArt } from '../../../../felt/people/arm';
import type { Look } from '../../../../felt/people/looks';
import { DEPTH, type Art } from '../../../../felt/picture';
import { dealsCardByCard, usesDice } from '../../procedure/method';
import { cardsOut } from '../../procedure/progress';
import { DEALER, placeDoing } from '../../procedure/state';
import { closeUpArt } from '../art/cup';
import { guestAt } from '../guests';
import { word, type TableView } from '../view';

/** A pointing hand, which comes in from the close-up's edge. */
function fingerArt(look: Look, { width, height }: Box): Art {
  return {
    key: `close-up-finger:${look.id}:${width}:${height}`,
    width,
    height,
    paint(pen) {
      roundedRect(pen, 0, 0, width - 4, height - 4, 12);
      pen.clip();
      const size = height / 92;
      pen.translate(-width * 0.42, -height * 0.4);
      pen.rotate(-0.9);
      pen.scale(size, size);
      forearmArt(look, 'point').paint(pen);
    },
  };
}

/** A close-up of the dice. It is hidden once the dealer's cards are face up, even if the cup was left open. */
export function closeUp(view: TableView): Layer {
  const { state, layout, openKeypad } = view;
  if (!usesDice(state) || state.cup.covered || state.places[DEALER]?.hand?.open) return EMPTY_LAYER;
  // Card by card, the dealer's own place is needed while the cup is still open.
  if (dealsCardByCard(state) && cardsOut(state)) return EMPTY_LAYER;
  const { dice, stray } = state.cup;
  const box = layout.closeUp;
  const [first = 0, second = 0, last = 0] = dice.faces;
  const inCup = { ...layout.cup, scaleX: 0.2, scaleY: 0.2, alpha: 0 };
  const art = closeUpArt(dice, Number(stray), box.width, box.height);
  const label = word('thing.dice', { case: stray ? 'short' : dice.lie, faces: dice.faces, first, second, last });
  const toucher = placeDoing(state, 'touches-die');
  const reach = toucher === null ? undefined : fingerArt(guestAt(view, toucher).look, box);
  const finger = reach ? [{ id: 'close-up-finger', art: reach, depth: DEPTH.props + 2, ...centre(box) }] : [];
  return {
    sprites: [{ id: 'dice', art, depth: DEPTH.props - 1, from: inCup, exit: inCup, ...centre(box) }, ...finger],
    things: [{ id: 'dice', label, box, tap: openKeypad }],
  };
}
